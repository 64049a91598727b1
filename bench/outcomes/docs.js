// Writes results into docs/outcomes.md, between the comments that name each table.
import { readFileSync, writeFileSync } from 'node:fs';
import { chart } from './chart.js';
import { peers } from './peers.js';
import { cells, HEADINGS } from './report.js';
import { kinds } from './targets.js';

const PAGE = new URL('../../docs/outcomes.md', import.meta.url);

const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** The rows of each kind that has any, in the order of the kinds. */
const byKind = (rows) =>
  Object.keys(kinds)
    .map((kind) => rows.filter((row) => row.scenario.kind === kind))
    .filter((group) => group.length > 0);

const titleOf = ({ scenario }) => kinds[scenario.kind].title;

function targetTable(rows) {
  const lines = byKind(rows).flatMap((group) =>
    group[0].verdicts.map(({ name, limit }, index) => {
      const verdicts = group.map((row) => row.verdicts[index]);
      const values = verdicts.map((verdict) => verdict.value);
      const ends = [Math.min(...values), Math.max(...values)].map((end) => +end.toPrecision(3));
      const met = `${verdicts.filter((verdict) => verdict.met).length} of ${group.length}`;
      return [index ? '' : titleOf(group[0]), name, limit, [...new Set(ends)].join(' to '), met];
    }),
  );
  return table(['Scenario', 'respite’s', 'At most', 'Measured', 'Met in'], lines);
}

function resultTable(rows) {
  const lines = rows.flatMap((row) =>
    Object.entries(row.results).map(([name, result], index) => [
      index ? '' : `${titleOf(row)}: ${row.scenario.label}`,
      ...[name, ...cells(result)].map((cell) => (name === 'respite' ? `**${cell}**` : cell)),
    ]),
  );
  return table(['Scenario', 'Client', ...HEADINGS], lines);
}

function replace(name, content) {
  const [before, , after] = readFileSync(PAGE, 'utf8').split(new RegExp(`<!-- /?${name} -->`));
  if (after === undefined) throw new Error(`docs/outcomes.md has no place for ${name}`);
  writeFileSync(PAGE, `${before}<!-- ${name} -->\n${content}\n<!-- /${name} -->${after}`);
}

export function writeDocs(set, rows, seed) {
  if (set === 'nginx') return replace('nginx', resultTable(rows));
  if (set === 'random') return replace('random', `With seed ${seed}:\n\n${targetTable(rows)}`);
  const examples = byKind(rows).map(([first]) => first);
  replace('targets', targetTable(rows));
  replace('results', resultTable(examples));
  const charted = examples.filter((row) => /outage|blip|batch|broken/.test(row.scenario.kind));
  writeFileSync(new URL('outcomes.svg', PAGE), chart(charted, ['respite', ...Object.keys(peers)]));
}
