// Heavy dependencies live in their own folders, so that a git install of respite stays light.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Where set-up puts what it compiles, so that it never replaces a tool that the user installed. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'respite');
if (!process.env.PATH.includes(cache)) {
  process.env.PATH = `${join(cache, 'bin')}${delimiter}${process.env.PATH}`;
}

/** A Python that has the component's host, wasmtime. */
export const python = join(cache, 'python', 'bin', 'python');

/** The path of the first of these programs that is on PATH, if any is. */
export function findProgram(...names) {
  // Debian keeps servers in a folder that is on root's PATH alone.
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');

export const findFirefox = () => process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');

/** Runs a program from the repository's root, and throws if it fails. */
export function run(program, parameters, options) {
  return execFileSync(program, parameters, { cwd: root, stdio: 'inherit', ...options });
}

/** Installs a folder's locked dependencies, unless exactly those are there already. */
export function install(folder) {
  const lock = readFileSync(resolve(root, folder, 'package-lock.json'), 'utf8');
  const stamp = resolve(root, folder, 'node_modules', '.installed-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  run('npm', ['ci', '--loglevel=error'], { cwd: resolve(root, folder) });
  writeFileSync(stamp, lock);
}

/** The path of a build tool from scripts/package.json. `tool('node')` is Node 24. */
export function tool(name) {
  install('scripts');
  return join(root, 'scripts', 'node_modules', '.bin', name);
}
