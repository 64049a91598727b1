// Prints every client's outcome in every scenario, and fails if respite misses a target.
//
//   --set tuning     another set from scenarios.js (default: reporting)
//   --kind outage    only scenarios of this kind; may be repeated
//   --fresh          runs the peers again, even if their results are kept
//   --write          also rewrites the tables and the chart in docs/
import { parseArgs } from 'node:util';
import { measureAll } from './clients.js';
import { printScenario, writeDocs } from './report.js';
import * as sets from './scenarios.js';
import { judge, kinds } from './targets.js';

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'reporting' },
    kind: { type: 'string', multiple: true },
    fresh: { type: 'boolean' },
    write: { type: 'boolean' },
  },
});

function choose(option, name, choices) {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new RangeError(`--${option} must be one of: ${Object.keys(choices).join(', ')}`);
}

const set = choose('set', values.set, sets);
for (const kind of values.kind ?? []) choose('kind', kind, kinds);
if (values.write && (values.kind || set !== sets.reporting)) {
  throw new RangeError('--write needs the whole reporting set');
}

const rows = [];
for (const scenario of set.filter(({ kind }) => values.kind?.includes(kind) ?? true)) {
  const results = await measureAll(scenario, values.fresh);
  const row = { scenario, results, verdicts: judge(scenario, results) };
  printScenario(row);
  rows.push(row);
}

const verdicts = rows.flatMap((row) => row.verdicts);
const met = verdicts.filter((verdict) => verdict.met).length;
console.log(`\n${met} of ${verdicts.length} targets met in ${rows.length} scenarios`);
if (values.write) await writeDocs(rows);
process.exitCode = met < verdicts.length ? 1 : 0;
