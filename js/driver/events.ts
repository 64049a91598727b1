// What hooks are told of a call.
import { Bound } from '../engine/codes.js';
import { engine, kinds } from '../engine/instance.js';
import { unwrap } from '../errors.js';
import type { HistoryEntry, Kind, RetryEvent } from '../types/events.js';
import type { Call } from './call.js';
import { now } from './clock.js';
import { notify } from './hooks.js';

/** A failed attempt as a call keeps it, which takes half the memory of an object. Absent is -1. */
type Row = [attempt: number, kind: number, status: number, elapsed: number, delay: number];
const ROW_LENGTH = 5;

export function remember(call: Call, row: Row): void {
  const kept = engine.bound(Bound.History) - 1;
  call.history = call.history?.slice(-kept * ROW_LENGTH).concat(row) ?? row;
}

export const present = (value: number) => (value < 0 ? undefined : value);

export function eventOf(call: Call, delay?: number): RetryEvent {
  const { attempts, outcome, ending, label } = call;
  const history: HistoryEntry[] = [];
  for (const rows = [...(call.history ?? [])]; rows.length; ) {
    const [attempt, kind, status, elapsed, delay] = rows.splice(0, ROW_LENGTH) as Row;
    history.push({
      attempt,
      kind: kinds[kind] ?? 'unknown',
      status: present(status),
      elapsed,
      delay: present(delay),
    });
  }
  const error = ending?.[1] ?? (call.threw && [unwrap(outcome)]);
  return {
    attempt: attempts,
    ...(error ? { error: error[0] } : attempts && { result: outcome }),
    kind: history.at(-1)?.kind,
    delay,
    elapsed: now() - call.started,
    stopReason: ending?.[0],
    label,
    history,
  };
}

/** Tells the observer and the hook of something that they only watch. */
export function tell(call: Call, name: 'onHold' | 'onSuccess' | 'onGiveUp', delay?: number): void {
  const hook = call.settings.options[name] as ((event: RetryEvent) => unknown) | undefined;
  const observer = call.ties?.observer;
  if (!hook && !observer) return;
  const event = eventOf(call, delay);
  if (name === 'onSuccess') event.kind = undefined;
  if (observer) notify(() => observer[name]?.(event), event);
  if (hook) notify(hook, event);
}

export async function announceRetry(call: Call, delay: number): Promise<void> {
  const { onRetry } = call.settings.options;
  const event = eventOf(call, delay) as RetryEvent & { kind: Kind; delay: number };
  notify(() => call.ties?.observer?.onRetry?.(event), event);
  await onRetry?.(event);
}
