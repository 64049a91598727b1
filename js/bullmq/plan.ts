// Asks the engine what follows a failure, for a call whose earlier attempts ran elsewhere.
import {
  customDelay,
  engine,
  examine,
  kinds,
  type retrySettings,
  stopReasons,
  write,
} from '../core.js';
import { Detail, Step } from '../engine/codes.js';
import type { Kind, StopReason } from '../types/events.js';

export type Settings = ReturnType<typeof retrySettings>;

export interface Past {
  id: string;
  retries: number;
  /** Those of the retries that count: all since the last `progress()`. */
  spent: string;
  elapsed: number;
}

export interface Failure {
  threw: boolean;
  outcome: unknown;
  /** Absent if a judge asked to repeat an attempt that did not fail. */
  kind: Kind | undefined;
  judged: boolean;
  after: number | undefined;
  /** It is of a sort to retry, and safe to. */
  retryable: boolean;
}

export interface Plan {
  /** How long the whole queue is to wait. */
  pause: number;
  /** The retries used, this one included. */
  spent?: string;
  delay?: number;
  stopReason?: StopReason;
}

/** The engine's marks are stored as letters, each with the length of its run: `d2c1`. */
const FIRST_LETTER = 'a'.charCodeAt(0);

/** Throws what a `backoff` function throws. */
export function plan(
  settings: Settings,
  { id, retries, spent, elapsed }: Past,
  failure: Failure,
): Plan {
  const ticket = settings.ticket();
  write(id);
  const call = engine.begin(ticket, 0, Math.random(), engine.stream());
  const decide = (time: number, delay: number) => engine.decide(call, time, -1, -1, -1, delay);
  try {
    const runs = [...spent.matchAll(/([a-z])(\d+)/g)];
    engine.skip(
      call,
      runs.reduce((left, run) => left - Number(run[2]), retries),
    );
    for (const [, letter, count] of runs) {
      engine.suppose(call, (letter as string).charCodeAt(0) - FIRST_LETTER, -1);
      // These retries did happen, so no time limit may stop them now.
      for (let left = Number(count); left > 0 && decide(-Infinity, 0) === Step.Wait; left--);
    }

    examine(failure.threw, failure.outcome);
    engine.observe(call);
    const mark = engine.mark(call, kinds.indexOf(failure.kind as Kind), +failure.judged);
    const pause = engine.suppose(call, mark, failure.after ?? -1);
    if (!failure.retryable) return { pause };
    let step = decide(elapsed, -1);
    if (step === Step.AskDelay) {
      const retry = engine.detail(call, Detail.Answer);
      step = decide(elapsed, customDelay(settings.options, failure.kind, retry));
    }
    const answer = engine.detail(call, Detail.Answer);
    if (step === Step.Stop) return { pause, stopReason: stopReasons[answer] as StopReason };
    return { pause, delay: answer, spent: extend(spent, String.fromCharCode(FIRST_LETTER + mark)) };
  } finally {
    engine.end(call, 0);
  }
}

function extend(spent: string, letter: string): string {
  const [run = '', count = 0] = spent.match(new RegExp(`${letter}(\\d+)$`)) ?? [];
  return `${spent.slice(0, spent.length - run.length)}${letter}${Number(count) + 1}`;
}
