// `npm run fuzz`: runs each target for ten minutes. `npm run fuzz -- texts --seconds 60` runs less.
// The corpus is kept in corpus/, and an input that fails is written to artifacts/.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from '../../scripts/dependencies.js';

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '600' } },
  allowPositionals: true,
});
if (!/^[1-9]\d*$/.test(values.seconds)) throw new Error('--seconds must be a whole number above 0');
const targets = readdirSync(new URL('targets', import.meta.url)).map((it) => basename(it, '.rs'));
const unknown = positionals.find((name) => !targets.includes(name));
if (unknown) throw new Error(`Unknown target ${unknown}: choose from ${targets.join(', ')}`);

run(process.execPath, ['scripts/setup.js', 'fuzz']);
for (const target of positionals.length ? positionals : targets) {
  run('cargo', [
    // Sanitizers need nightly Rust, and the engine has no unsafe code for them to check.
    ...['fuzz', 'run', '--fuzz-dir', 'tests/fuzz', '--sanitizer', 'none', target, '--'],
    // An input that takes this many seconds counts as a hang.
    '-timeout=60',
    `-max_total_time=${values.seconds}`,
    '-print_final_stats=1',
    // Longer than the prefix that the engine reads.
    ...(target === 'texts' ? ['-max_len=10000', '-dict=tests/fuzz/texts.dict'] : []),
  ]);
}
