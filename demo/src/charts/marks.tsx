// Outcomes differ in shape as well as colour: a dot is served, a tick failed, a cross gave up.
import type { Answer, Timeline } from 'respite/simulate';

type Scale = (value: number) => number;

export const dot = (x: number, y: number) => `M${x},${y}h0`;
export const tick = (x: number, y: number, reach: number) => `M${x},${y - reach}v${2 * reach}`;
export const cross = (x: number, y: number, reach: number) =>
  `M${x - reach},${y - reach}l${2 * reach},${2 * reach}m0,${-2 * reach}l${-2 * reach},${2 * reach}`;

function groupOf(answer: Answer) {
  if (answer === 'served') return 'served';
  return answer === 'down' || answer === 'error' || answer === 'timeout' ? 'failed' : 'refused';
}

interface Props {
  timelines: Timeline[];
  x: Scale;
  y: Scale;
  /** Where the row of an unfinished call ends. */
  until: number;
}

/** One row for each client and one mark for each attempt, as one path for each kind of mark. */
export function Marks({ timelines, x, y, until }: Props) {
  const reach = Math.min(3.2, Math.max(1.2, (y(1) - y(0)) * 0.36));
  const paths = { waiting: '', held: '', failed: '', refused: '', served: '', 'gave-up': '' };
  timelines.forEach(({ start, end, stopReason, attempts }, row) => {
    const line = (from: number, to: number) => `M${x(from)},${y(row)}H${x(to)}`;
    const last = end ?? until;
    paths.waiting += line(start, last);
    for (const attempt of attempts) {
      const group = groupOf(attempt.answer);
      const at = x(attempt.start);
      if (attempt.held > 0) paths.held += line(attempt.start - attempt.held, attempt.start);
      paths[group] += group === 'served' ? dot(at, y(row)) : tick(at, y(row), reach);
    }
    if (stopReason) paths['gave-up'] += cross(x(last) + reach + 2, y(row), reach);
  });
  return (
    <g class="marks" style={{ '--dot': `${reach * 2 + 0.8}px` }}>
      {Object.entries(paths).map(([name, path]) => (
        <path key={name} class={name} d={path} />
      ))}
    </g>
  );
}
