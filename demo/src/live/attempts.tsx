import { scaleLinear } from 'd3-scale';
import { time } from '../format.js';
import type { LiveCall } from './call.js';
import { answers } from './endpoint.js';

const mostRows = 12;

/** A waterfall: each attempt, and the wait after it. */
export function Attempts({ call, moving }: { call: LiveCall; moving: boolean }) {
  const now = call.now();
  const skipped = Math.max(0, call.attempts.length - mostRows);
  const attempts = call.attempts.slice(skipped);
  const first = attempts[0]?.start ?? 0;
  const last = attempts.at(-1);
  const planned = (last?.end ?? now) + (last?.delay ?? 0);
  const x = scaleLinear([first, Math.max(first + 5000, now, planned)], [0, 100]).nice(4);
  const span = (from: number, to: number) => ({
    left: `${x(from)}%`,
    width: `${x(to) - x(from)}%`,
  });
  return (
    <ol class="attempts" aria-label="Attempts">
      {attempts.map(({ start, end, answer, kind, delay }, index) => {
        const state = end === undefined ? 'running' : kind ? 'refused' : 'served';
        return (
          <li key={start} class={state}>
            <span class="ordinal">{skipped + index + 1}</span>
            <span class="seen">
              {end === undefined
                ? 'Sending…'
                : kind === 'cancelled'
                  ? 'Aborted'
                  : answers[answer].seen}
            </span>
            <span class="kind">{end !== undefined && <code>{kind ?? 'success'}</code>}</span>
            <span class="wait">{delay !== undefined && `waits ${time(delay)}`}</span>
            <span class="track">
              {end !== undefined && delay !== undefined && (
                <>
                  <i class="planned" style={span(end, end + delay)} />
                  {moving && <i class="waited" style={span(end, Math.min(now, end + delay))} />}
                </>
              )}
              <i class="request" style={span(start, end ?? (moving ? now : start))} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}
