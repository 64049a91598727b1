import type { Summary } from 'respite/simulate';
import { count, percent, perSecond, time } from '../format.js';
import { type Jitter, jitters } from '../settings.js';
import { jitterWords } from '../words.js';

type Measure = [
  title: string,
  read: (summary: Summary) => number | undefined,
  show: (value: number) => string,
];

const measures: Measure[] = [
  ['Calls that succeed', (summary) => summary.successRate, percent],
  ['Requests sent', (summary) => summary.requests, count],
  ['Wasted retries', (summary) => summary.wastedRetries, count],
  ['Peak load while up', (summary) => summary.peakLoad, perSecond],
  ['Time to recover', (summary) => summary.timeToRecover, time],
  ['Median latency', (summary) => summary.latency?.p50, time],
  ['p99 latency', (summary) => summary.latency?.p99, time],
];

export function Outcomes({ reports, chosen }: { reports: Summary[]; chosen: Jitter }) {
  const mark = (jitter: Jitter) => (jitter === chosen ? 'chosen' : '');
  return (
    <table class="outcomes">
      <caption>
        A wasted retry is one that failed. Latency counts only the calls that succeed, so a policy
        that gives up early can look fast.
      </caption>
      <thead>
        <tr>
          <th scope="col">Outcome</th>
          {jitters.map((jitter) => (
            <th key={jitter} scope="col" class={mark(jitter)}>
              {jitterWords[jitter].title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {measures.map(([title, read, show]) => {
          const values = reports.map(read);
          if (values.every((value) => value === undefined)) return null;
          const highest = Math.max(...values.map((value) => value ?? 0)) || 1;
          return (
            <tr key={title}>
              <th scope="row">{title}</th>
              {jitters.map((jitter, index) => {
                const value = values[index];
                return (
                  <td key={jitter} class={mark(jitter)}>
                    <span class="number">{value === undefined ? '–' : show(value)}</span>
                    <span class="meter" style={{ '--filled': (value ?? 0) / highest }} />
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
