// What a job remembers between workers: one line in its BullMQ log for each failure. The log leaves
// the job's data and progress to the user, takes no room on a job that succeeds, and goes with the job.
import { engine } from '../core.js';
import { Bound } from '../engine/codes.js';
import type { HistoryEntry, Kind, StopReason } from '../types/events.js';
import type { BullJob, BullQueue } from './types.js';

/** Jobs outlive deployments: a change to `Line` that old code could misread needs a new version. */
const PREFIX = 'respite:1 ';
/** The user's own lines lie among ours. */
const PAGE = 100;
export const historyLength = () => engine.bound(Bound.History);

export interface Line {
  /** The latest attempt that ended. */
  attempt: number;
  /** Absent if the job was stopped without an attempt failing. */
  kind?: Kind | undefined;
  status?: number | undefined;
  /** When the first attempt began, in milliseconds since 1970. */
  started: number;
  elapsed: number;
  /** BullMQ's count of the times that the job lost its worker. */
  stalls: number;
  /** These two are there if a retry follows. */
  delay?: number | undefined;
  spent?: string | undefined;
  /** These two are there if none does. */
  stopReason?: StopReason | undefined;
  label?: string | undefined;
}

export function append(job: BullJob, line: Line): Promise<unknown> {
  return job.log(PREFIX + JSON.stringify(line));
}

/** The last lines of the job's latest run, oldest first. Retrying a failed job by hand starts a run. */
export async function latestRun(queue: BullQueue, job: BullJob): Promise<Line[]> {
  const lines: Line[] = [];
  for (let start = 0; ; start += PAGE) {
    const { logs } = await queue.getJobLogs(job.id as string, start, start + PAGE - 1, false);
    for (const line of logs.map(parse)) {
      if (!line) continue;
      if (lines.length > historyLength() || (lines.length && line.stopReason)) return lines;
      lines.unshift(line);
      if (line.attempt === 1 && line.kind) return lines;
    }
    if (logs.length < PAGE) return lines;
  }
}

export function historyOf(lines: Line[]): HistoryEntry[] {
  return lines
    .flatMap(({ attempt, kind, status, elapsed, delay }) =>
      kind ? [{ attempt, kind, status, elapsed, delay }] : [],
    )
    .slice(-historyLength());
}

function parse(text: string): Line | undefined {
  if (!text.startsWith(PREFIX)) return;
  try {
    const line: Line = JSON.parse(text.slice(PREFIX.length));
    const numbers = [line.attempt, line.started, line.elapsed, line.stalls];
    if (numbers.every(Number.isFinite) && typeof (line.stopReason ?? line.spent) === 'string')
      return line;
  } catch {
    // It only looks like one of ours.
  }
}
