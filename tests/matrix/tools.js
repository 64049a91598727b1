// The runtimes and bundlers of tools/package.json. They are installed once, outside the checkout, and
// each test's fresh project is made beneath them so that it finds them as its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cache, install } from '../../scripts/dependencies.js';
import { environment, freshProject } from '../package/project.js';

export const tools = join(cache, 'matrix');

export function installTools() {
  cpSync(new URL('tools', import.meta.url), tools, { recursive: true });
  install(tools);
}

export const program = (name) => join(tools, 'node_modules', '.bin', name);

/** A fresh project that has the files of these folders, which are relative to this one. */
export async function matrixProject(...names) {
  const project = await freshProject({ parent: tools });
  for (const name of names) {
    cpSync(new URL(name, import.meta.url), project.folder, { recursive: true });
  }
  return project;
}

/** A tool's module, as the project would load it. */
export const load = (name) => createRequire(join(tools, 'package.json'))(name);

/**
 * Starts a server and waits for the first match of `ready` in its output, whose group is the port.
 * The caller calls `stop`.
 */
export async function startServer(project, command, parameters, ready) {
  const child = spawn(command, parameters, { cwd: project.folder, env: environment() });
  const closed = once(child, 'close');
  const server = {
    output: '',
    async stop() {
      // A graceful stop waits for every connection, and a browser can keep a spare one for good.
      child.kill('SIGKILL');
      await closed;
    },
  };
  const port = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        server.output += chunk;
        const match = server.output.match(ready);
        if (match) resolve(match[1]);
      });
    }
    closed.then(() => reject(new Error(`${command} ended:\n${server.output}`)), reject);
  });
  server.url = `http://127.0.0.1:${port}`;
  return server;
}
