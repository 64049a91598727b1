// Measures each row's sides in turn, several times over, and prints the medians and their ratio.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { calls } from './calls.js';
import { crowds } from './crowds.js';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '3' },
    runtime: { type: 'string', multiple: true, default: ['node', 'chromium'] },
  },
});

const FIRST_CALL = 'Import and first call in a new process';

function inNewProcess(file, ...parameters) {
  const path = `${import.meta.dirname}/${file}`;
  return Number(execFileSync(process.execPath, ['--expose-gc', path, ...parameters]));
}

const median = (figures) => figures.sort((one, other) => one - other)[figures.length >> 1];

async function printTable({ title, measure }, rows) {
  console.log(`\n${title}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  console.log('| Work | respite | Peer | Ratio | Target |\n|---|--:|--:|--:|--:|');
  for (const [name, row] of Object.entries(rows)) {
    if (!new RegExp(values.only, 'i').test(name)) continue;
    const { target = '', unit = 'ns', repeats = 1 } = row;
    const peer = unit === 'ns' ? ['cockatiel', 'ky'].find((side) => row[side]) : 'cockatiel';
    const [ours, theirs] = [[], []];
    for (let round = 0; round < values.rounds * repeats; round++) {
      ours.push(await measure(name, 'respite'));
      if (peer) theirs.push(await measure(name, peer));
    }
    const show = (figures) =>
      `${median(figures).toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`;
    const ratio = median(ours) / median(theirs);
    const against = peer ? `${peer} ${show(theirs)} | ${ratio.toPrecision(2)}` : ' | ';
    const verdict = target && ratio > target ? ', missed' : '';
    console.log(`| ${name} | ${show(ours)} | ${against} | ${target}${verdict} |`);
  }
}

if (values.runtime.includes('node')) {
  const measure = (name, side) =>
    name === FIRST_CALL
      ? inNewProcess('first-call.js', side)
      : inNewProcess('subject.js', name, side);
  const rows = { ...calls, ...crowds, [FIRST_CALL]: { target: 0.5, unit: 'ms', repeats: 5 } };
  await printTable({ title: `Node ${process.versions.node}`, measure }, rows);
}

if (values.runtime.includes('chromium')) {
  const chromium = await (await import('./chromium.js')).openChromium();
  await printTable(chromium, calls).finally(chromium.close);
}
