// Prints every client's outcome in every scenario, and fails if respite misses a target.
//
//   --set NAME    reporting (the default), tuning, random, or nginx for real sockets and real time
//   --seed N      which scenarios the random set draws
//   --kind NAME   only scenarios of this kind; may be repeated
//   --fresh       runs the peers again, even if their results are kept
//   --write       also rewrites the set's tables in docs/outcomes.md, and the chart
import { parseArgs } from 'node:util';
import { measureAll, measureAllOnNginx } from './clients.js';
import { writeDocs } from './docs.js';
import { generate } from './generated.js';
import { printScenario } from './report.js';
import { real, reporting, tuning } from './scenarios.js';
import { judge, kinds } from './targets.js';

const { values } = parseArgs({
  options: {
    set: { type: 'string', default: 'reporting' },
    seed: { type: 'string', default: '1' },
    kind: { type: 'string', multiple: true },
    fresh: { type: 'boolean' },
    write: { type: 'boolean' },
  },
});

function choose(option, name, choices) {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new RangeError(`--${option} must be one of: ${Object.keys(choices).join(', ')}`);
}

if (!/^\d+$/.test(values.seed)) throw new RangeError('--seed must be a whole number');
for (const kind of values.kind ?? []) choose('kind', kind, kinds);
const sets = { reporting, tuning, random: generate(Number(values.seed)), nginx: real };
const set = choose('set', values.set, sets);
const scenarios = set.filter(({ kind }) => values.kind?.includes(kind) ?? true);
if (scenarios.length === 0) throw new RangeError('That set has no scenario of that kind');
if (values.write && (values.kind || set === tuning)) {
  throw new RangeError('--write needs the whole of a set that the docs show');
}

const rows = [];
for (const scenario of scenarios) {
  const results = await (set === real ? measureAllOnNginx : measureAll)(scenario, values.fresh);
  const row = { scenario, results, verdicts: judge(scenario, results) };
  printScenario(row);
  rows.push(row);
}

const verdicts = rows.flatMap((row) => row.verdicts);
const met = verdicts.filter((verdict) => verdict.met).length;
console.log(`\n${met} of ${verdicts.length} targets met in ${rows.length} scenarios`);
if (values.write) writeDocs(values.set, rows, values.seed);
process.exitCode = met < verdicts.length ? 1 : 0;
