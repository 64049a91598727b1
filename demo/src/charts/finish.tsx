import type { Summary } from 'respite/simulate';
import { count, time } from '../format.js';

function endingOf({ calls, succeeded, unfinished, duration }: Summary) {
  if (unfinished > 0) return `${count(unfinished)} still waiting`;
  if (succeeded < calls) return `${count(calls - succeeded)} gave up`;
  return `all served by ${time(duration)}`;
}

interface Props {
  summary: Summary;
  x: number;
  bottom: number;
  /** The chart's width, which the words must stay within. */
  width: number;
}

/** A flag where the run ended, which says how. */
export function Finish({ summary, x, bottom, width }: Props) {
  const halfFlag = 58;
  const atEdge = x > width - halfFlag;
  return (
    <g class={summary.succeeded < summary.calls ? 'finish poor' : 'finish'}>
      {summary.succeeded === summary.calls && <path d={`M${x},16V${bottom}`} />}
      <text
        x={atEdge ? width - 6 : Math.max(x, halfFlag + 4)}
        y={12}
        text-anchor={atEdge ? 'end' : 'middle'}
      >
        {endingOf(summary)}
      </text>
    </g>
  );
}
