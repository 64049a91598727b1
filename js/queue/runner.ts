// Takes jobs from the backlog as workers come free, and runs each as one retried call.
import { createRetry, notify, randomKey, rateLimiter, Timer } from '../core.js';
import { postponement } from '../jobs/settings.js';
import type { AttemptContext, RetryEvent } from '../types/events.js';
import type { Retry, RetryOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import { Fifo } from './fifo.js';
import type { JobHandler } from './types.js';

export interface Task<Payload> {
  readonly id: Key | undefined;
  readonly payload: Payload;
  key: string | undefined;
  attempts: number;
}

/** How a task ended; nothing if the runner stopped first. */
export type Ending<Result> = { result: Result } | { failure: RetryEvent<Result> } | undefined;

/** A task that has left the backlog. */
interface Run {
  readonly controller: AbortController;
  /** It holds a worker: it is about to start, or an attempt is running. */
  working: boolean;
  attempting: boolean;
}

const NOT_STARTED = {
  stopReason: 'hookFailed',
  kind: undefined,
  delay: undefined,
  label: undefined,
  elapsed: 0,
} as const;

export function keyOf(task: Task<unknown>): string {
  task.key ??= randomKey();
  return task.key;
}

export class Runner<Payload, Result> {
  readonly #handler: JobHandler<Payload, Result>;
  readonly #options: RetryOptions<Result>;
  readonly #retry: Retry;
  readonly #concurrency: number;
  /** Each entry starts its task, or hands it back if it is given no run. */
  readonly #backlog = new Fifo<(run?: Run) => void>();
  /** Tasks that were turned away before their first attempt. They go first. */
  readonly #postponed = new Fifo<(run?: Run) => void>();
  readonly #runs = new Set<Run>();
  #working = 0;
  #pause: Timer | undefined;
  #stopped = false;

  constructor(
    handler: JobHandler<Payload, Result>,
    options: RetryOptions<Result>,
    concurrency: number,
  ) {
    this.#handler = handler;
    this.#options = options;
    this.#concurrency = concurrency;
    // The engine's limiter gives a returning retry its worker, and pauses all on a Retry-After.
    const workers = rateLimiter({ concurrency, maxQueue: Infinity });
    this.#retry = createRetry(options as RetryOptions).with({
      limiter: [options.limiter || [], workers].flat(),
    });
  }

  /** The task runs in the async context of this call, however long it waits. */
  submit(task: Task<Payload>, end: (ending: Ending<Result>) => void, line = this.#backlog): void {
    new Promise<Run | undefined>((start) => {
      if (this.#stopped) start(undefined);
      else line.push(start);
    }).then((run) => (run ? this.#run(task, run, end) : end(undefined)));
    this.#feed();
  }

  /** Ends every task that is between attempts now, and the others when their attempt does. */
  stop(): void {
    this.#stopped = true;
    this.#pause?.clear();
    for (const start of [...this.#postponed.drain(), ...this.#backlog.drain()]) start();
    for (const run of this.#runs) if (!run.attempting) run.controller.abort();
  }

  abort(reason: unknown): void {
    for (const run of this.#runs) run.controller.abort(reason);
  }

  #feed(): void {
    while (this.#working < this.#concurrency && !this.#pause) {
      const start = this.#postponed.shift() ?? this.#backlog.shift();
      if (!start) return;
      const run = { controller: new AbortController(), working: true, attempting: false };
      this.#working++;
      this.#runs.add(run);
      start(run);
    }
  }

  #release(run: Run): void {
    if (run.working) this.#working--;
    run.working = run.attempting = false;
  }

  async #run(task: Task<Payload>, run: Run, end: (ending: Ending<Result>) => void): Promise<void> {
    const { onRetry, onGiveUp } = this.#options;
    const { signal } = run.controller;
    let failure: RetryEvent<Result> | undefined;
    let delay: number | undefined;
    const result = await this.#retry((context) => this.#attempt(task, run, context), {
      signal,
      onRetry: (event) => {
        this.#release(run);
        if (this.#stopped) return run.controller.abort();
        this.#feed();
        return onRetry?.(event);
      },
      // A call can give up and still resolve, with a failed response, so this is what tells.
      onGiveUp(event) {
        failure = event;
        delay = postponement(event);
      },
    }).catch((error) => {
      // The call could not even start, as when an observer throws.
      failure ??= { ...NOT_STARTED, attempt: task.attempts, error, history: [] };
    });

    this.#runs.delete(run);
    this.#release(run);
    this.#pause?.clear();
    this.#pause = undefined;
    if (delay !== undefined) {
      if (!this.#stopped) this.#pauseFor(delay);
      this.submit(task, end, this.#postponed);
    } else if (!failure) end({ result: result as Result });
    else if (failure.stopReason === 'aborted') end(undefined);
    else {
      if (onGiveUp) notify(onGiveUp, failure);
      end({ failure });
    }
    this.#feed();
  }

  /** Starts no task for this long, or until one ends: that may be the probe that closes a circuit. */
  #pauseFor(delay: number): void {
    this.#pause = new Timer(delay, this.#options.unref, () => {
      this.#pause = undefined;
      this.#feed();
    });
  }

  #attempt(task: Task<Payload>, run: Run, context: AttemptContext): Result | PromiseLike<Result> {
    if (!run.working) this.#working++;
    run.working = run.attempting = true;
    task.attempts = context.attempt;
    const handler = this.#handler;
    return handler(task.payload, {
      id: task.id,
      attempt: context.attempt,
      lastError: context.lastError,
      progress: context.progress,
      get signal() {
        return context.signal;
      },
      get idempotencyKey() {
        return keyOf(task);
      },
    });
  }
}
