// What the four panels have in common, so that they can be compared by eye.
import { max, sum } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Load, Report, Scenario } from 'respite/simulate';

export interface Frame {
  /** Where the time axis ends. */
  end: number;
  /** The time that one bar of load covers. */
  barTime: number;
  /** Where the load axis ends, in requests a second. */
  highest: number;
  capacity: number | undefined;
  outage: [start: number, end: number] | undefined;
}

export type Bar = { start: number } & Record<'served' | 'refused' | 'failed', number>;

const mostBars = 110;

/** A report's load in requests a second, gathered into bars. */
export function barsOf(load: Load, barTime: number): Bar[] {
  const each = barTime / load.interval;
  return Array.from({ length: Math.ceil(load.served.length / each) }, (_, index) => {
    const rate = (counts: number[]) =>
      (sum(counts.slice(index * each, (index + 1) * each)) * 1000) / barTime;
    return {
      start: index * barTime,
      served: rate(load.served),
      refused: rate(load.refused),
      failed: rate(load.failed),
    };
  });
}

function outageOf(scenario: Scenario): Frame['outage'] {
  if (!('outage' in scenario) || scenario.outage === 0) return undefined;
  const start = (scenario.type === 'outage' && scenario.outageStart) || 0;
  return [start, start + scenario.outage];
}

export function frameOf(scenario: Scenario, reports: Report[]): Frame {
  const outage = outageOf(scenario);
  const longest = Math.max(outage?.[1] ?? 0, ...reports.map((report) => report.duration));
  const [, end = longest] = scaleLinear([0, longest], [0, 1]).nice(20).domain();
  // Each report's interval divides the longest one.
  const interval = Math.max(...reports.map((report) => report.load.interval));
  let step = interval;
  // A limit is for a whole second: over part of one, the requests served would seem to exceed it.
  while (scenario.type === 'rateLimit' && step % 1000 !== 0) step += interval;
  const barTime = step * Math.ceil(end / mostBars / step);
  const capacity =
    'limit' in scenario ? scenario.limit : 'capacity' in scenario ? scenario.capacity : undefined;
  const bars = reports.flatMap((report) => barsOf(report.load, barTime));
  const busiest = max(bars, (bar) => bar.served + bar.refused + bar.failed) ?? 0;
  return { end, barTime, capacity, outage, highest: Math.max(busiest, (capacity ?? 1) * 1.25) };
}
