// One attempt of a job on this worker. The driver runs it as a call that has no retries; whether it
// gets one is then planned from what the job has stored.
import { failureInfo, notify, permanent, release, responseOf, retryWithBackoff } from '../core.js';
import { type LabelRule, labelOf } from '../jobs/labels.js';
import { postponement } from '../jobs/settings.js';
import type {
  AttemptContext,
  Judge,
  Kind,
  Opinion,
  RetryEvent,
  StopReason,
} from '../types/events.js';
import { isDirective, isUnrecoverable, JobError, postpone } from './errors.js';
import { append, historyLength, historyOf, type Line } from './journal.js';
import { plan, type Settings } from './plan.js';
import type { BullJob, Processor } from './types.js';

export interface Policy {
  settings: Settings;
  labels: LabelRule[];
  pause(milliseconds: number): Promise<void>;
}

export class Delivery<Job extends BullJob, Result> {
  readonly #policy: Policy;
  readonly #job: Job;
  /** The failures of this run so far. */
  readonly #lines: Line[];
  readonly #attempts: number;
  readonly #started: number;
  readonly #stalled: boolean;
  #spent: string;
  /** What the judges were last told of this attempt's kind, and what they answered. */
  #judged: { kind: Kind | undefined; opinion: Opinion } | undefined;

  constructor(policy: Policy, job: Job, stored: Line[]) {
    const last = stored.at(-1);
    // A job that failed for good is back because someone retried it, and starts afresh.
    const resumed = last?.stopReason ? undefined : last;
    this.#policy = policy;
    this.#job = job;
    this.#lines = resumed ? stored : [];
    this.#attempts = resumed?.attempt ?? 0;
    this.#started = resumed?.started ?? Date.now();
    this.#spent = resumed?.spent ?? '';
    this.#stalled = job.stalledCounter > (last?.stalls ?? 0);
  }

  /** Resolves with the processor's result, or throws what tells BullMQ to retry or to fail the job. */
  async run(
    processor: Processor<Job, Result>,
    idempotencyKey: string,
    token: string | undefined,
    signal: AbortSignal | undefined,
  ): Promise<Result> {
    const { options } = this.#policy.settings;
    if (this.#stalled && options.idempotent === false)
      throw await this.#refuse('unsafe', 'its worker was lost during an attempt', 1);
    if (this.#attempts > 0 && this.#elapsed() > (options.retryWindow ?? Infinity))
      throw await this.#refuse('retryWindow', 'retryWindow ran out before a worker was free', 0);

    const { perKind, retryWindow, onRetry, totalTimeout, onSuccess, onHold, ...others } = options;
    let ending:
      | { event: RetryEvent; after: number | undefined; wait: number | undefined }
      | undefined;
    const result = await retryWithBackoff(
      (context) => this.#attempt(processor, context, idempotencyKey),
      {
        ...others,
        maxRetries: 0,
        signal,
        totalTimeout: totalTimeout && Math.max(totalTimeout - this.#elapsed(), 0),
        retryOnError: this.#judges(options.retryOnError),
        retryOnResult: this.#judges(options.retryOnResult),
        onSuccess: onSuccess && ((event) => onSuccess(this.#continued(event))),
        onHold: onHold && ((event) => onHold(this.#continued(event))),
        onGiveUp(event) {
          const after = failureInfo(outcomeOf(event))?.retryAfter;
          ending = { event, after, wait: postponement(event) };
        },
      },
    ).catch((error) => {
      if (!ending || isDirective(error)) throw error;
    });
    if (!ending) return result as Result;
    if (ending.wait === undefined) throw await this.#fail(ending.event, ending.after);
    throw await postpone(this.#job, token, ending.wait);
  }

  async #attempt(
    processor: Processor<Job, Result>,
    context: AttemptContext,
    idempotencyKey: string,
  ): Promise<Result> {
    try {
      return await processor(this.#job, {
        attempt: this.#attempts + 1,
        signal: context.signal,
        // Only its message has come along.
        lastError: this.#attempts > 0 ? new Error(this.#job.failedReason) : undefined,
        idempotencyKey,
        progress: () => {
          if (!context.signal.aborted) this.#spent = '';
          context.progress();
        },
      });
    } catch (error) {
      throw isDirective(error) || isUnrecoverable(error) ? permanent(error) : error;
    }
  }

  #judges<Event extends RetryEvent>(judges: Judge<Event> | readonly Judge<Event>[] | undefined) {
    if (!judges) return;
    return ([judges].flat() as Judge<Event>[]).map((judge) => async (event: Event) => {
      const opinion = (await judge(this.#continued(event))) as Opinion;
      this.#judged = { kind: event.kind, opinion };
      return opinion;
    });
  }

  #elapsed(): number {
    // Another machine's clock may be ahead of ours.
    return Math.max(Date.now() - this.#started, 0);
  }

  /** An event of this attempt's call, as one of the whole job. */
  #continued<Event extends RetryEvent>(event: Event): Event {
    const attempt = this.#attempts + event.attempt;
    const elapsed = this.#elapsed();
    const latest = event.history.map((entry) => ({ ...entry, attempt, elapsed }));
    const history = [...historyOf(this.#lines), ...latest].slice(-historyLength());
    return { ...event, attempt, elapsed, history };
  }

  /** Ends the job without running it. */
  #refuse(stopReason: StopReason, why: string, attempt: number): Promise<JobError> {
    const error = new Error(`respite: the job was not run again: ${why}`);
    const event = { attempt, error, stopReason, elapsed: 0, history: [] };
    return this.#fail({ ...event, kind: undefined, delay: undefined, label: undefined }, undefined);
  }

  async #fail(own: RetryEvent, after: number | undefined): Promise<JobError> {
    const job = this.#job;
    const { settings, labels } = this.#policy;
    const event = this.#continued(own);
    const entry = own.history.length ? event.history.at(-1) : undefined;
    try {
      if (entry) await this.#plan(event, after);
      if (entry && !event.stopReason) {
        entry.delay = event.delay;
        await settings.options.onRetry?.(event as RetryEvent & { kind: Kind; delay: number });
      }
    } catch (error) {
      delete event.result;
      Object.assign(event, { error, stopReason: 'hookFailed', delay: undefined });
    }

    const { attempt, elapsed, delay, stopReason } = event;
    event.kind ??= event.history.at(-1)?.kind;
    if (stopReason) event.label = labelOf(labels, event);
    const line = {
      attempt,
      kind: entry?.kind,
      status: entry?.status,
      started: this.#started,
      elapsed,
      stalls: job.stalledCounter,
      ...(stopReason ? { stopReason, label: event.label } : { delay, spent: this.#spent }),
    };
    // The decision stands even if it cannot be stored: BullMQ must not repeat what is unsafe.
    await notify(() => append(job, line), undefined);
    if (stopReason && settings.options.onGiveUp) notify(settings.options.onGiveUp, event);
    const error = new JobError(event);
    // No one will read a response that is being retried, and it holds a connection.
    if (!stopReason) release(responseOf(error.cause, 'error' in event));
    return error;
  }

  /** Pauses the queue if the server asked, and gives the event a delay or its true stop reason. */
  async #plan(event: RetryEvent, after: number | undefined): Promise<void> {
    const job = this.#job;
    const { kind, opinion } = this.#judged ?? { kind: event.kind };
    const ruling = typeof opinion === 'object' ? opinion : undefined;
    const retryable = event.stopReason === 'maxRetries';
    // The producer's own `attempts`, if it gave any, is one more limit.
    const allowed = job.attemptsMade + 1 < (job.opts.attempts || Infinity);
    const past = {
      id: job.id as string,
      retries: this.#attempts,
      spent: this.#spent,
      elapsed: event.elapsed,
    };
    const next = plan(this.#policy.settings, past, {
      threw: 'error' in event,
      outcome: outcomeOf(event),
      kind: ruling?.kind ?? kind,
      judged: !!opinion,
      after: after ?? ruling?.after,
      retryable: retryable && allowed,
    });
    if (next.pause > 0) await notify(this.#policy.pause, next.pause);
    if (next.delay === undefined) event.stopReason = next.stopReason ?? event.stopReason;
    else {
      // Redis keeps whole milliseconds, and a wait is never cut short.
      Object.assign(event, { delay: Math.ceil(next.delay), stopReason: undefined });
      this.#spent = next.spent as string;
    }
  }
}

function outcomeOf(event: RetryEvent): unknown {
  return 'error' in event ? event.error : event.result;
}
