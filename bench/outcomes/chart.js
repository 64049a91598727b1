// Bar charts as SVG: a band for each scenario, a column for each figure, and a bar for each client.
import { count, share, time } from './report.js';
import { kinds } from './targets.js';

const NAMES_WIDTH = 170;
const COLUMN_WIDTH = 230;
const LONGEST_BAR = 160;
const LINE = 18;
const MARGIN = 16;

const columns = [
  {
    title: 'Calls lost',
    value: (result) => 1 - result.success,
    label: (lost) => share(lost, Math.ceil),
    full: 1,
  },
  { title: 'Wasted retries', value: (result) => result.wasted, label: count },
  { title: 'Mean latency', value: (result) => result.mean, label: time },
];

const text = (x, y, content, style = '') =>
  `<text x="${x.toFixed(1)}" y="${y}" class="${style}">${content}</text>`;

function band({ scenario, results }, clients, top) {
  const lineOf = (index) => top + (index + 2.5) * LINE;
  const styleOf = (name) => (name === 'respite' ? 'ours' : '');
  const bars = columns.flatMap(({ title, value, label, full }, column) => {
    const left = NAMES_WIDTH + column * COLUMN_WIDTH;
    const values = clients.map((name) => value(results[name]));
    const scale = LONGEST_BAR / (full ?? Math.max(...values));
    return [
      text(left, lineOf(-1), title, 'heading'),
      ...clients.flatMap((name, index) => {
        const width = Math.max(1, values[index] * scale);
        return [
          `<rect x="${left}" y="${lineOf(index) - 11}" width="${width.toFixed(1)}" height="13" class="${styleOf(name)}"/>`,
          text(left + width + 5, lineOf(index), label(values[index]), styleOf(name)),
        ];
      }),
    ];
  });
  return [
    text(MARGIN, top + LINE / 3, `${kinds[scenario.kind].title}: ${scenario.label}`, 'title'),
    ...clients.map((name, index) => text(MARGIN, lineOf(index), name, styleOf(name))),
    ...bars,
  ];
}

export function chart(rows, clients) {
  const bandHeight = (clients.length + 3.5) * LINE;
  const width = NAMES_WIDTH + columns.length * COLUMN_WIDTH;
  const height = rows.length * bandHeight + MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>Calls lost, wasted retries and mean latency of respite and its peers. Shorter bars are better.</title>
<style>
text { font: 12px system-ui, sans-serif; fill: #24292f }
rect { fill: #a8b1bb }
.title { font-size: 14px; font-weight: 600 }
.heading { fill: #59636e }
.ours { fill: #0b63ce; font-weight: 600 }
</style>
<path d="M0 0H${width}V${height}H0z" fill="#fff"/>
${rows.flatMap((row, index) => band(row, clients, MARGIN + 4 + index * bandHeight)).join('\n')}
</svg>
`;
}
