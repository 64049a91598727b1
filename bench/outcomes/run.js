// `npm run bench:outcomes`: installs the peers, builds the package, and compares under Node 24,
// which the peers need. compare.js lists the arguments.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run, tool } from '../../scripts/dependencies.js';

if (!existsSync(join(root, 'node_modules'))) run('npm', ['ci', '--loglevel=error']);
install('bench');
run(process.execPath, ['scripts/build-package.js']);

const script = join(root, 'bench', 'outcomes', 'compare.js');
const { status } = spawnSync(tool('node'), [script, ...process.argv.slice(2)], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
