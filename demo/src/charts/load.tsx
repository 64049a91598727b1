import { axisLeft } from 'd3-axis';
import { scaleSqrt } from 'd3-scale';
import type { Load } from 'respite/simulate';
import { compact } from '../format.js';
import { Axis } from './axis.js';
import { barsOf, type Frame } from './frame.js';

interface Props {
  load: Load;
  frame: Frame;
  x: (time: number) => number;
  top: number;
  bottom: number;
}

/** The server's load as stacked bars, against its capacity. */
export function LoadChart({ load, frame, x, top, bottom }: Props) {
  // A herd's spike is tens of times the capacity, which a linear scale would flatten.
  const y = scaleSqrt([0, frame.highest], [bottom, top]);
  const [left, right] = [x(0), x(frame.end)];
  const width = x(frame.barTime) - left;
  const paths = { served: '', refused: '', failed: '' };
  for (const bar of barsOf(load, frame.barTime)) {
    let below = 0;
    for (const group of ['served', 'refused', 'failed'] as const) {
      if (bar[group] === 0) continue;
      const above = below + bar[group];
      paths[group] += `M${x(bar.start)},${y(below)}V${y(above)}h${width}V${y(below)}z`;
      below = above;
    }
  }

  const { capacity } = frame;
  const highTick = y.ticks(5).at(-1) ?? 0;
  const ticks = capacity === undefined ? [0, highTick / 4, highTick] : [0, capacity, highTick];
  const apart = ticks.filter(
    (value) =>
      value === capacity || capacity === undefined || Math.abs(y(value) - y(capacity)) > 11,
  );
  const axis = axisLeft(y)
    .tickValues([...new Set(apart)])
    .tickSize(0)
    .tickPadding(4)
    .tickFormat((value) => (value ? `${compact(Number(value))}/s` : '0'));
  return (
    <g class="load">
      <Axis axis={axis} x={left} />
      {Object.entries(paths).map(([name, path]) => (
        <path key={name} class={name} d={path} />
      ))}
      {capacity !== undefined && (
        <>
          <path class="capacity" d={`M${left},${y(capacity)}H${right}`} />
          <text class="caption halo" x={right} y={y(capacity) - 5}>
            capacity
          </text>
        </>
      )}
    </g>
  );
}
