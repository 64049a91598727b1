// Results as text.
import { kinds } from './targets.js';

export const count = (number) => Math.round(number).toLocaleString('en-US');
export const time = (ms) =>
  ms < 999.5 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`;
// Rounded down, so that 100% means that no call was lost.
export const share = (part, round = Math.floor) => `${round(+(part * 1000).toFixed(6)) / 10}%`;
export const cells = ({ success, wasted, mean, p99 }) => [
  share(success),
  count(wasted),
  time(mean),
  time(p99),
];
export const HEADINGS = ['Success', 'Wasted', 'Mean', 'p99'];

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
