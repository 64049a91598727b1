// Results as text.
import { kinds } from './targets.js';

const count = (number) => Math.round(number).toLocaleString('en-US');
const time = (ms) => (ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`);
// Rounded down, so that 100% means that no call was lost.
const share = (part) => `${Math.floor(part * 1000) / 10}%`;
const cells = ({ success, wasted, mean, p99 }) => [
  share(success),
  count(wasted),
  time(mean),
  time(p99),
];
const HEADINGS = ['Success', 'Wasted', 'Mean', 'p99'];

export function printScenario({ scenario, results, verdicts }) {
  const line = (name, values) =>
    console.log(`  ${name.padEnd(26)}${values.map((value) => value.padStart(10)).join('')}`);
  console.log(`\n${kinds[scenario.kind].title}: ${scenario.label}`);
  line('', HEADINGS);
  for (const [name, result] of Object.entries(results)) line(name, cells(result));
  for (const { name, limit, value, met } of verdicts) {
    console.log(`  ${met ? 'met   ' : 'MISSED'} ${name}: ${value.toFixed(3)} (at most ${limit})`);
  }
}

export async function writeDocs() {}
