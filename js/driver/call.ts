// One call's state, and its first attempt. The other files here are the steps that work on it.
import { engine } from '../engine/instance.js';
import type { Settings } from '../engine/options.js';
import { unwrap } from '../errors.js';
import type { Operation, StopReason } from '../types/events.js';
import type { RetryOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import { Attempt, type Owner, randomKey } from './attempt.js';
import type { Prefix } from './bodies.js';
import { type Alarm, now } from './clock.js';
import { succeed } from './finish.js';
import { handOver } from './loop.js';
import { Phase, record, run, timeAttempt } from './run.js';
import { admitFirst, isShared } from './seats.js';
import type { Tally } from './tally.js';
import { type Ties, tie } from './ties.js';
import { isPlainSuccess } from './verdict.js';

export type CallOptions = RetryOptions<unknown, unknown> & { retryStatuses?: unknown };

/** What `createFetch` adds to a call. */
export interface Exchange {
  readonly url: URL | undefined;
  readonly key: Key | undefined;
  readonly method: string;
  readonly signal: AbortSignal | null | undefined;
  /** A copy of the request's body that is still being made. */
  readonly copy: Prefix | undefined;
  /** The body cannot be sent again, unless a hook brings a new one. */
  readonly consumed: boolean;
  /** A hook runs inside each attempt, and may stop the call. */
  readonly hooked: boolean;
  /** Tells the engine about the request. */
  describe(): void;
}

/** Why a call is ending, and the error that the caller gets in place of the latest outcome, if any. */
export type Ending = [reason: StopReason, error?: [unknown] | undefined];

/** It is its own alarm, which times the attempt or the wait. */
export class Call implements Owner, Alarm {
  declare readonly fn: Operation<unknown>;
  declare readonly settings: Settings<CallOptions>;
  declare readonly tally: Tally | undefined;
  declare readonly exchange: Exchange | undefined;
  /** Its number in its instance, which a seed is mixed with. */
  declare readonly stream: number;
  readonly started = now();
  /** Its number in the engine. Most calls get one only when they fail. */
  id = -1;
  /** From a breaker that waved its first attempt in, until that is waved out or the call is begun. */
  stamp = -1;
  ties: Ties | undefined;
  idempotencyKey: string | undefined;

  attempts = 0;
  attempt: Attempt | undefined;
  phase = Phase.Ended;
  /** The attempt's promise, until its outcome has been judged. */
  pending: Promise<unknown> | undefined;
  /** What the latest attempt threw or returned. */
  outcome: unknown;
  threw = false;
  history: number[] | undefined;
  label: string | undefined;
  ending: Ending | undefined;

  timer: Alarm['timer'];
  due: number | undefined;
  /** Ends whatever the call is waiting for. */
  resume: ((value?: never) => void) | undefined;
  /** Resolves the caller's promise, once the loop has taken over. */
  resolve: ((value: unknown) => void) | undefined;

  constructor(
    fn: Operation<unknown>,
    settings: Settings<CallOptions>,
    tally?: Tally,
    exchange?: Exchange,
  ) {
    this.fn = fn;
    this.settings = settings;
    this.tally = tally;
    this.exchange = exchange;
    this.stream = tally ? tally.calls++ : 0;
  }

  /** Whether anything but the attempt itself can end an attempt. */
  get interruptible(): boolean {
    return !!this.ties?.interrupts || this.settings.options.attemptTimeout !== undefined;
  }

  /** A first attempt that plainly succeeds costs one `then`; all else is left to the loop. */
  start(): Promise<unknown> {
    const { options } = this.settings;
    const signal = this.exchange?.signal;
    if (signal || options.signal || options.observer || options.totalTimeout !== undefined) {
      tie(this, signal);
    }
    if (this.ending || !engine || (isShared(options) && !admitFirst(this))) {
      return Promise.resolve(handOver(this));
    }
    return run(this, this.started).then(returned.bind(this), rejected.bind(this));
  }

  abort(reason: unknown): void {
    this.stop('aborted', [reason]);
    if (this.attempt) Attempt.abort(this.attempt, reason);
  }

  /** Ends the call, with `error` or else the latest outcome. Only an abort overrules an ending. */
  stop(reason: StopReason, error?: [unknown]): void {
    if (reason === 'aborted') this.ending = [reason, error];
    else this.ending ??= [reason, error && [unwrap(error[0])]];
    this.resume?.();
  }

  ring(): void {
    if (this.phase === Phase.Running) this.phase = Phase.Expired;
    this.resume?.();
  }

  key(): string {
    this.idempotencyKey ??= randomKey();
    return this.idempotencyKey;
  }

  progress(attempt: Attempt): void {
    if (attempt !== this.attempt || this.phase !== Phase.Running || this.ending) return;
    if (this.id >= 0) engine.progress(this.id);
    timeAttempt(this);
  }
}

function returned(this: Call, value: unknown): unknown {
  record(this, false, value);
  return isPlainSuccess(this) ? succeed(this) : handOver(this);
}

function rejected(this: Call, error: unknown): unknown {
  record(this, true, error);
  return handOver(this);
}
