// What the in-memory queue and the BullMQ policy share of their options.
import { QueueSetting } from '../../pkg/core/respite.js';
import { engine, failureInfo } from '../core.js';
import type { RetryEvent } from '../types/events.js';

export { QueueSetting };

export function defaultOf(which: QueueSetting): number {
  return engine.queueSetting(which, 0);
}

/** The number that the user gave, checked, or else the engine's default. */
export function setting(which: QueueSetting, name: string, given: unknown): number {
  if (given === undefined) return defaultOf(which);
  const least = engine.queueSetting(which, 1);
  if (typeof given === 'number' && Math.floor(given) === given && given >= least) return given;
  const Refusal = typeof given === 'number' ? RangeError : TypeError;
  throw new Refusal(`respite: ${name} must be a whole number, ${least} or more`);
}

/** Throws for the first of these options that is in use, with the reason why it cannot be. */
export function refuse(options: object, reasons: Record<string, string>): void {
  const all = { fallback: 'it would record a failure as done', ...reasons };
  for (const [name, reason] of Object.entries(all)) {
    if ((options as Record<string, unknown>)[name])
      throw new TypeError(`respite: ${name} cannot be used for these jobs: ${reason}`);
  }
}

/** If a breaker or a limiter turned the job away before it could run, when to offer it again. */
export function postponement({ attempt, stopReason, error }: RetryEvent): number | undefined {
  if (attempt > 0 || (stopReason !== 'circuitOpen' && stopReason !== 'queueFull')) return;
  return failureInfo(error)?.retryAfter ?? defaultOf(QueueSetting.Postponement);
}
