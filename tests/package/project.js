// Fresh projects outside the checkout, with the packed tarball installed as a user would install it.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../scripts/dependencies.js';

/** A folder that lasts as long as the test file's process. */
export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'respite-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Resolves with `{ stdout, stderr }`. It does not block, so the test's servers can answer. */
export async function execute(cwd, program, parameters, env) {
  try {
    return await promisify(execFile)(program, parameters, { cwd, env: environment(env) });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A user's environment: nothing of this test run, and no tool that calls home. */
export function environment(extra) {
  const { NODE_TEST_CONTEXT, NODE_OPTIONS, FORCE_COLOR, ...inherited } = process.env;
  return {
    ...inherited,
    NO_COLOR: '1',
    DO_NOT_TRACK: '1',
    DENO_NO_UPDATE_CHECK: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
    ...extra,
  };
}

let packed;

/** The path of the tarball of what is built now. */
export function tarball() {
  packed ??= (async () => {
    const folder = scratch();
    await execute(root, 'npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
    return join(folder, readdirSync(folder)[0]);
  })();
  return packed;
}

/** A project that holds the files of fixtures/ and of `fixtures`, and has respite installed. */
export async function freshProject({ parent, fixtures, source, env } = {}) {
  const folder = scratch(parent);
  const project = {
    folder,
    path: (...path) => join(folder, ...path),
    run: (program, parameters, extra) => execute(folder, program, parameters, extra),
    write(name, text) {
      mkdirSync(dirname(project.path(name)), { recursive: true });
      writeFileSync(project.path(name), text);
    },
    /** Runs fixtures/probe.js in a process of its own. A warning is a failure. */
    async probe(program, flags, question) {
      const parameters = [...flags, 'ask.js', JSON.stringify(question)];
      const { stdout, stderr } = await project.run(program, parameters);
      if (stderr && !flags.includes('--jitless')) throw new Error(stderr);
      return JSON.parse(stdout);
    },
  };
  cpSync(new URL('fixtures', import.meta.url), folder, { recursive: true });
  if (fixtures) cpSync(fixtures, folder, { recursive: true });
  project.write('package.json', '{ "name": "fresh", "private": true, "type": "module" }');
  await project.run('npm', ['install', '--no-package-lock', source ?? (await tarball())], env);
  return project;
}
