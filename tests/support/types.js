import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../scripts/dependencies.js';

/** What `tsc` has to say against the project in a folder, a line each. */
export function typeErrors(folder) {
  const tsc = join(root, 'node_modules', '.bin', 'tsc');
  const { status, stdout, stderr, error } = spawnSync(tsc, ['--noEmit', '--pretty', 'false'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return status === 0 ? [] : `${error ?? stdout + stderr}`.trim().split('\n');
}
