import { least } from 'd3-array';
import { axisBottom } from 'd3-axis';
import { scaleLinear } from 'd3-scale';
import { useState } from 'preact/hooks';
import type { Report } from 'respite/simulate';
import { time } from '../format.js';
import { Axis } from './axis.js';
import { Details } from './details.js';
import { Finish } from './finish.js';
import type { Frame } from './frame.js';
import { LoadChart } from './load.js';
import { Marks } from './marks.js';
import { useSize } from './use-size.js';

interface Spot {
  row: number;
  attempt: number;
}

const moves: Record<string, [rows: number, attempts: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const within = (index: number, length = 0) => Math.max(0, Math.min(index, length - 1));

/** Rows any closer would merge. */
const leastRowHeight = 4;

interface Props {
  title: string;
  report: Report;
  frame: Frame;
}

/** Sampled clients above and the server's load below, on one time axis. */
export function Timelines({ title, report, frame }: Props) {
  const { box, width, height } = useSize();
  const [spot, setSpot] = useState<Spot>();
  const [top, bottom] = [19, height - 20];
  const divide = top + (bottom - top) * 0.54;
  const every = (divide - top) / report.timelines.length < leastRowHeight ? 2 : 1;
  const timelines = report.timelines.filter((_, row) => row % every === 0);
  const x = scaleLinear([0, frame.end], [width < 240 ? 34 : 44, width - 14]);
  const y = scaleLinear([-0.5, timelines.length - 0.5], [top, divide - 4]);
  const startOf = ({ row, attempt }: Spot) =>
    timelines[row]?.attempts[attempt]?.start ?? timelines[row]?.start ?? 0;

  function point(event: PointerEvent) {
    const corner = (event.currentTarget as Element).getBoundingClientRect();
    const [across, down] = [event.clientX - corner.left, event.clientY - corner.top];
    const spots = timelines.flatMap(({ attempts }, row) =>
      Array.from({ length: attempts.length || 1 }, (_, attempt) => ({ row, attempt })),
    );
    const distance = (each: Spot) => Math.hypot(x(startOf(each)) - across, y(each.row) - down);
    const nearest = least(spots, distance);
    setSpot(nearest && distance(nearest) < 28 ? nearest : undefined);
  }

  function press(event: KeyboardEvent) {
    if (event.key === 'Escape') setSpot(undefined);
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const row = within((spot?.row ?? 0) + move[0], timelines.length);
    const attempt = within((spot?.attempt ?? 0) + move[1], timelines[row]?.attempts.length);
    setSpot({ row, attempt });
  }

  const chosen = spot && timelines[spot.row];
  const axis = axisBottom(x)
    .ticks(width / 64)
    .tickSize(4)
    .tickFormat((value) => (value ? time(Number(value)) : '0'));
  return (
    <div
      ref={box}
      class="timelines"
      role="application"
      aria-roledescription="chart"
      aria-label={`${title}: attempts over time. The arrow keys move between clients and attempts.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys explore the chart
      tabIndex={0}
      onPointerMove={point}
      onPointerDown={point}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setSpot(undefined)}
      onFocus={(event) =>
        event.currentTarget.matches(':focus-visible') && setSpot({ row: 0, attempt: 0 })
      }
      onBlur={() => setSpot(undefined)}
      onKeyDown={press}
    >
      {width > 0 && (
        <svg width={width} height={height} aria-hidden="true">
          {frame.outage && (
            <path
              class="outage"
              d={`M${x(frame.outage[0])},${top - 2}H${x(frame.outage[1])}V${bottom}H${x(frame.outage[0])}z`}
            />
          )}
          <text
            class="caption middle"
            transform={`translate(${x(0) - 12},${(top + divide) / 2}) rotate(-90)`}
          >
            {timelines.length} clients
          </text>
          <Finish summary={report} x={x(report.duration)} bottom={bottom} width={width} />
          <Marks timelines={timelines} x={x} y={y} until={report.duration} />
          <LoadChart load={report.load} frame={frame} x={x} top={divide + 6} bottom={bottom} />
          <Axis axis={axis} y={bottom} />
          {chosen && (
            <g class="cursor">
              <path
                d={`M${x(0)},${y(spot.row)}H${x(frame.end)}M${x(startOf(spot))},${top}V${bottom}`}
              />
              <circle cx={x(startOf(spot))} cy={y(spot.row)} r={5.5} />
            </g>
          )}
        </svg>
      )}
      <div role="status">
        {chosen && (
          <div
            class="tooltip"
            style={{ top: `${y(spot.row) + 14}px`, '--across': x(startOf(spot)) / width }}
          >
            <Details timeline={chosen} index={spot.attempt} />
          </div>
        )}
      </div>
    </div>
  );
}
