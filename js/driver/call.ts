// Drives one call: runs attempts, asks the engine what comes next, and waits.
import { Bound, Detail, Fact, Glance, Step } from '../engine/codes.js';
import { engine, kinds, loadFallback, stopReasons } from '../engine/instance.js';
import type { Settings } from '../engine/options.js';
import { CircuitOpenError, Permanent, QueueFullError, TimeoutError } from '../errors.js';
import type {
  CallObserver,
  HistoryEntry,
  Judge,
  Kind,
  Operation,
  RetryEvent,
  StopReason,
} from '../types/events.js';
import type { RetryOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import { Attempt, type Owner, randomKey } from './attempt.js';
import { discard, isResponse, Prefix, release, responseOf } from './bodies.js';
import { LONGEST_TIMER, now, Timer } from './clock.js';
import { customDelay } from './custom-delay.js';
import { detail, examine, failures, flag, text } from './facts.js';
import { consult, notify, type Ruling } from './hooks.js';
import { announce, isShared, join, type Listener, waiters, wake } from './seats.js';
import { isObject, pin, type Subscription, subscribe, unsubscribe } from './signals.js';
import type { Tally } from './tally.js';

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

/** The entries that a call's history keeps. */
const HISTORY_LENGTH = 20;
const NO_HISTORY: HistoryEntry[] = [];
/** Stands in for a step when the attempt has just ended, and is still to be judged. */
const ENDED = -1;

type Hook = 'onRetry' | 'onHold' | 'onSuccess' | 'onGiveUp';

export class Call implements Owner {
  readonly #fn: Operation<unknown>;
  readonly #settings: Settings<CallOptions>;
  readonly #tally: Tally | undefined;
  readonly #exchange: Exchange | undefined;
  readonly #started = now();
  /** Its number in its instance, which a seed is mixed with. */
  readonly #stream: number;
  /** Its number in the engine. A call that shares nothing gets one only when it fails. */
  #id = -1;
  #listeners: Listener[] | undefined;
  #observer: CallObserver | undefined;
  #subscription: Subscription | undefined;
  #requestSubscription: Subscription | undefined;
  #deadline: Timer | undefined;

  #attempt: Attempt | undefined;
  /** The attempt's promise, until it has settled in time. */
  #pending: Promise<unknown> | undefined;
  /** Times the attempt or the wait. */
  #timer: Timer | undefined;
  /** Ends whatever the call is awaiting. */
  #resume: ((value?: unknown) => void) | undefined;
  #expired = false;
  #key: string | undefined;

  /** What the latest attempt threw or returned. */
  outcome: unknown;
  #threw = false;
  #history = NO_HISTORY;
  #label: string | undefined;
  #stopReason: StopReason | undefined;
  /** What the caller gets in place of the latest outcome, if the reason has an error of its own. */
  #stopError: [unknown] | undefined;

  constructor(
    fn: Operation<unknown>,
    settings: Settings<CallOptions>,
    tally?: Tally,
    exchange?: Exchange,
  ) {
    this.#fn = fn;
    this.#settings = settings;
    this.#tally = tally;
    this.#exchange = exchange;
    this.#stream = tally ? tally.calls++ : 0;
  }

  /** Whether anything but the attempt itself can end an attempt. */
  get interruptible(): boolean {
    const { attemptTimeout } = this.#settings.options;
    return (
      !!(this.#subscription || this.#requestSubscription || this.#deadline) ||
      attemptTimeout !== undefined
    );
  }

  /** A first attempt that plainly succeeds costs one `then`; all else is left to `#persist`. */
  start(): Promise<unknown> {
    const { options } = this.#settings;
    const exchange = this.#exchange;
    this.#observer = options.observer?.(
      exchange && { origin: exchange.url?.origin ?? '', method: exchange.method },
    );
    if (options.signal) this.#subscription = subscribe(options.signal, this);
    if (exchange?.signal) this.#requestSubscription = subscribe(exchange.signal, this);
    if (options.totalTimeout !== undefined) this.#limit(options.totalTimeout);
    if (this.#stopReason || !engine) return this.#persist(Step.Go);
    const step = isShared(options) ? this.#admit(this.#started) : Step.Go;
    if (step !== Step.Go) return this.#persist(step);
    return this.#run().then(this.#returned.bind(this), this.#rejected.bind(this));
  }

  abort(reason: unknown): void {
    this.stop('aborted', [reason]);
  }

  /** Ends the call from outside its loop, with `error` or else the latest outcome. */
  stop(reason: StopReason, error?: [unknown]): void {
    if (!this.#stopReason || reason === 'aborted') {
      this.#stopReason = reason;
      this.#stopError = error;
    }
    if (reason === 'aborted' && this.#attempt) Attempt.abort(this.#attempt, error?.[0]);
    this.#resume?.();
  }

  key(): string {
    this.#key ??= randomKey();
    return this.#key;
  }

  progress(attempt: Attempt): void {
    if (attempt !== this.#attempt || !this.#pending || this.#expired) return;
    if (this.#id >= 0) engine.progress(this.#id);
    this.#timeAttempt();
  }

  #limit(totalTimeout: number): void {
    const expire = () => this.stop('totalTimeout');
    if (totalTimeout === 0) expire();
    else if (totalTimeout < Infinity)
      this.#deadline = new Timer(totalTimeout, this.#settings.options.unref, expire);
  }

  #timeAttempt(): void {
    const { attemptTimeout = Infinity, unref } = this.#settings.options;
    if (attemptTimeout === Infinity) return;
    this.#timer?.clear();
    this.#timer = new Timer(attemptTimeout, unref, () => {
      this.#expired = true;
      this.#resume?.();
    });
  }

  #begin(): number {
    if (this.#id < 0) {
      const { options } = this.#settings;
      this.#id = engine.begin(this.#settings.ticket(), this.#started, Math.random(), this.#stream);
      if (isShared(options)) {
        const exchange = this.#exchange;
        this.#listeners = join(
          this.#id,
          this.#started,
          options,
          exchange ? exchange.key : options.key,
          exchange?.url,
        );
      }
    }
    return this.#id;
  }

  #admit(time: number): Step {
    const step = engine.admit(this.#begin(), time);
    this.#stepped(time);
    return step;
  }

  #stepped(time: number): void {
    if (this.#listeners) announce(this.#id, time, this.#listeners);
    wake();
  }

  /** Starts an attempt. Its promise also resolves, with nothing, if the attempt is cut short. */
  #run(): Promise<unknown> {
    const number = (this.#attempt?.attempt ?? 0) + 1;
    const attempt = new Attempt(this, number, this.#threw ? this.outcome : undefined);
    const fn = this.#fn;
    this.#attempt = attempt;
    this.#tally?.attempted(number > 1);
    this.#timeAttempt();
    // It is set first so that `progress()` works from the first line of `fn`.
    this.#pending = SETTLED;
    try {
      this.#pending = Promise.resolve(
        this.#observer ? around(this.#observer, fn, attempt) : fn(attempt),
      );
    } catch (error) {
      this.#pending = Promise.reject(error);
    }
    return this.interruptible || this.#exchange?.hooked ? this.#race(this.#pending) : this.#pending;
  }

  /** The promise's own resolvers are its reactions, which is what keeps async stack traces whole. */
  #race<Value>(promise: PromiseLike<Value>): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      this.#resume = resolve as () => void;
      promise.then(resolve, reject);
      if (this.#stopReason) resolve(undefined);
    });
  }

  #sleep(delay: number): Promise<unknown> {
    return new Promise((resolve) => {
      this.#resume = resolve;
      if (this.#stopReason) resolve(undefined);
      else this.#timer = new Timer(delay, this.#settings.options.unref, resolve as () => void);
    });
  }

  /** Follows each await: throws if the call was ended meanwhile. */
  #awake(): void {
    this.#timer?.clear();
    this.#timer = this.#resume = undefined;
    if (this.#stopReason) throw undefined;
  }

  #returned(value: unknown): unknown {
    const { retryOnResult, retryStatuses, limiter } = this.#settings.options;
    this.#settle(false, value);
    const needsVerdict =
      isResponse(value) &&
      (retryStatuses || limiter || engine.glance(value.status) !== Glance.Fine);
    if (needsVerdict || retryOnResult || this.#pending) return this.#persist(ENDED);
    this.#timer?.clear();
    if (this.#id >= 0) {
      const time = now();
      engine.succeed(this.#id, time);
      this.#leave(time);
    }
    return this.#succeed();
  }

  #rejected(error: unknown): Promise<unknown> {
    this.#settle(true, error);
    return this.#persist(ENDED);
  }

  /** Records an attempt's outcome, unless it was cut short. */
  #settle(threw: boolean, outcome: unknown): void {
    if (this.#stopReason || this.#expired) return;
    this.#pending = undefined;
    this.#threw = threw;
    this.outcome = outcome;
  }

  async #persist(step: Step | typeof ENDED): Promise<unknown> {
    const { options } = this.#settings;
    try {
      if (!engine && !this.#stopReason) {
        await this.#race(loadFallback());
        this.#awake();
        // A wrapper must not break a request that would have worked, so it runs once regardless.
        if (engine) step = this.#admit(now());
      }
      for (;;) {
        if (step !== ENDED) {
          if (this.#stopReason) break;
          if (step === Step.Wait) step = await this.#queue();
          if (step === Step.Stop) this.#refuse();
          if (this.#stopReason) break;
          try {
            this.#settle(false, await this.#run());
          } catch (error) {
            this.#settle(true, error);
          }
        }
        this.#awake();
        if (this.#expired) this.#abandon(new TimeoutError('respite: attemptTimeout ran out'));
        if (!engine) {
          if (!this.#threw) return this.#succeed();
          this.stop('notRetryable');
          break;
        }

        const response = this.#response();
        const peek = this.#peek(response);
        const copy =
          this.#threw || (response && engine.glance(response.status))
            ? this.#exchange?.copy
            : undefined;
        if (peek || copy) await this.#finishReading(peek, copy);
        this.#observe(peek);
        const judges = this.#threw ? options.retryOnError : options.retryOnResult;
        const ruling =
          judges && !(this.outcome instanceof Permanent)
            ? await this.#consult(judges as Judge<unknown>)
            : undefined;
        this.#awake();
        const delay = this.#decide(ruling);
        if (delay === undefined) return this.#succeed();

        if (this.#observer || options.onRetry) await this.#announceRetry(delay);
        // A body that was read to its end holds no connection, and may yet be the caller's.
        if (!peek?.complete) release(response);
        if (detail(this.#id, Detail.Offline)) await this.#sleepUntilOnline(delay);
        else await this.#sleep(delay);
        this.#awake();
        step = this.#admit(now());
      }
    } catch (error) {
      this.stop('hookFailed', [error]);
    }
    return await this.#giveUp();
  }

  /** Waits in line until the engine admits the attempt or refuses it. */
  async #queue(): Promise<Step> {
    const id = this.#id;
    let step = Step.Wait;
    for (let first = true; step === Step.Wait; first = false) {
      const delay = engine.detail(id, Detail.Answer);
      const sleep = this.#sleep(delay);
      waiters.set(id, this.#resume as () => void);
      if (first) this.#tell('onHold', delay);
      await sleep;
      waiters.delete(id);
      this.#awake();
      step = this.#admit(now());
    }
    // The engine's answer is read before any other call can take a step.
    if (step === Step.Stop) this.#refuse();
    return Step.Go;
  }

  #refuse(): void {
    this.stop(stopReasons[engine.detail(this.#id, Detail.Answer)] as StopReason);
  }

  /** Gives up on an attempt that is still running. */
  #abandon(reason: unknown): void {
    if (this.#attempt) Attempt.abort(this.#attempt, reason);
    if (this.#pending) discard(this.#pending, this.#settings.options.onDiscard);
    this.#pending = undefined;
    if (this.#stopReason) return;
    this.#threw = true;
    this.outcome = reason;
  }

  #response(): Response | undefined {
    return responseOf(this.outcome, this.#threw);
  }

  /**
   * Starts reading an error body if the verdict may depend on it, or if the retry may never start,
   * so that the caller would get this response after all.
   */
  #peek(response: Response | undefined): Prefix | undefined {
    if (!response) return;
    const { limiter, retryWindow } = this.#settings.options;
    const glance = engine.glance(response.status);
    const mayReturn = this.#exchange?.consumed || (limiter && retryWindow !== undefined);
    if (glance !== Glance.ReadBody && !(glance === Glance.Failure && mayReturn)) return;
    if (!response.body?.getReader || response.bodyUsed || response.body.locked) return;
    const clone = response.clone();
    // Some versions of Node cancel a response's body when its clone is collected.
    pin(response, clone);
    return new Prefix(clone.body as ReadableStream, engine.bound(Bound.PeekBytes));
  }

  async #finishReading(...prefixes: (Prefix | undefined)[]): Promise<void> {
    const sleep = this.#sleep(engine.bound(Bound.PeekTime));
    Promise.all(prefixes.map((prefix) => prefix?.done)).then(this.#resume);
    await sleep;
    for (const prefix of prefixes) prefix?.stop();
    this.#awake();
  }

  /** Has the engine classify the attempt that has just ended. */
  #observe(peek: Prefix | undefined): void {
    const id = this.#begin();
    examine(this.#threw, this.outcome, !!this.#exchange);
    this.#exchange?.describe();
    flag(Fact.Expired, this.#expired);
    flag(Fact.OwnKey, this.#key);
    if (peek) text(Fact.Body, peek.chunks.map((chunk) => String.fromCharCode(...chunk)).join(''));
    engine.observe(id);
    this.#expired = false;
    this.#label = undefined;
  }

  #consult(judges: Judge<unknown>): Promise<Ruling | undefined> {
    const event = this.#event(undefined, kinds[engine.detail(this.#id, Detail.Kind)]);
    return this.#race(consult(judges, event, this.#threw, () => this.#stopReason));
  }

  /** The wait before the next attempt, or nothing if this one succeeded. Throws if there is none. */
  #decide(ruling: Ruling | undefined): number | undefined {
    const id = this.#id;
    const time = now();
    const retry = ruling ? +ruling.retry : -1;
    const ruledKind = kinds.indexOf(ruling?.kind as Kind);
    let step = engine.decide(id, time, retry, ruledKind, ruling?.after ?? -1, -1);
    const kind = kinds[engine.detail(id, Detail.Kind)];
    if (step === Step.AskDelay) {
      const delay = customDelay(this.#settings.options, kind, engine.detail(id, Detail.Answer));
      step = engine.decide(id, time, retry, ruledKind, ruling?.after ?? -1, delay);
    }
    if (step === Step.Go) return void this.#leave(time);
    const delay = step === Step.Wait ? engine.detail(id, Detail.Answer) : undefined;
    const attempt = (this.#attempt as Attempt).attempt;
    const entry = {
      attempt,
      kind: kind ?? 'unknown',
      status: detail(id, Detail.Status),
      elapsed: time - this.#started,
      delay,
    };
    this.#history = this.#history.slice(1 - HISTORY_LENGTH).concat(entry);
    this.#label = ruling?.label;
    if (step === Step.Stop) this.#refuse();
    this.#stepped(time);
    this.#awake();
    return delay;
  }

  async #announceRetry(delay: number): Promise<void> {
    const { onRetry } = this.#settings.options;
    const event = this.#event(delay) as RetryEvent & { kind: Kind; delay: number };
    if (this.#observer?.onRetry) notify(this.#observer.onRetry.bind(this.#observer), event);
    await this.#race(Promise.resolve(onRetry?.(event)));
    this.#awake();
  }

  async #sleepUntilOnline(delay: number): Promise<void> {
    const sleep = this.#sleep(delay);
    const resume = this.#resume as () => void;
    // The network may have come back during a hook. Even then the wait yields to the event loop.
    const early = globalThis.navigator.onLine ? new Timer(0, false, resume) : undefined;
    globalThis.addEventListener?.('online', resume);
    await sleep;
    early?.clear();
    globalThis.removeEventListener?.('online', resume);
  }

  #event(delay?: number, kind = this.#history.at(-1)?.kind): RetryEvent {
    const attempt = this.#attempt?.attempt ?? 0;
    const error = this.#stopError ?? (this.#threw && [unwrap(this.outcome)]);
    return {
      attempt,
      ...(error ? { error: error[0] } : attempt && { result: this.outcome }),
      kind,
      delay,
      elapsed: now() - this.#started,
      stopReason: this.#stopReason,
      label: this.#label,
      history: this.#history,
    };
  }

  #tell(name: Exclude<Hook, 'onRetry'>, delay?: number): void {
    const hook = this.#settings.options[name] as ((event: RetryEvent) => unknown) | undefined;
    const observer = this.#observer;
    if (!hook && !observer) return;
    const event = this.#event(delay);
    if (name === 'onSuccess') event.kind = undefined;
    if (observer) notify(() => observer[name]?.(event), event);
    if (hook) notify(hook, event);
  }

  /** Gives back all that the call holds in the engine. */
  #leave(time: number): void {
    if (this.#id < 0) return;
    if (this.#listeners) announce(this.#id, time, this.#listeners);
    engine.end(this.#id, time);
    this.#id = -1;
    wake();
  }

  /** Lets go of the caller's signals. A body or stream that is handed over can still be stopped. */
  #detach(handedOver: boolean): void {
    this.#deadline?.clear();
    this.#exchange?.copy?.stop();
    if (this.#subscription) this.#unsubscribe(this.#subscription, handedOver);
    if (this.#requestSubscription) this.#unsubscribe(this.#requestSubscription, handedOver);
    if (handedOver && this.#deadline && this.#exchange && (this.outcome as Response)?.body) {
      const left = (this.#settings.options.totalTimeout as number) - (now() - this.#started);
      // This kind of timer keeps no process alive.
      const signal = AbortSignal.timeout(Math.ceil(Math.min(Math.max(left, 0), LONGEST_TIMER)));
      Attempt.outlive(this.#attempt as Attempt, signal, this.outcome);
    }
  }

  #unsubscribe(subscription: Subscription, handedOver: boolean): void {
    if (handedOver)
      Attempt.outlive(this.#attempt as Attempt, subscription.watch.signal, this.outcome);
    unsubscribe(subscription);
  }

  #succeed(): unknown {
    this.#detach(true);
    if (this.#tally) this.#tally.successes++;
    if (this.#observer || this.#settings.options.onSuccess) this.#tell('onSuccess');
    return this.outcome;
  }

  async #giveUp(): Promise<unknown> {
    const { fallback } = this.#settings.options;
    const stopReason = this.#stopReason as StopReason;
    const response = this.#response();
    this.outcome = unwrap(this.outcome);
    this.#stopError ??= ownError(
      stopReason,
      this.#history.length ? { cause: this.outcome } : undefined,
    );
    const replaced = this.#stopError;
    const final = replaced ? replaced[0] : this.outcome;
    this.#timer?.clear();
    this.#deadline?.clear();
    if (replaced) this.#abandon(final);

    const { attempt: attempts, kind, elapsed, label, history } = this.#event();
    const retryAfter = this.#id < 0 ? undefined : detail(this.#id, Detail.After);
    if (isObject(final))
      failures.set(final, { stopReason, kind, attempts, elapsed, retryAfter, label, history });
    this.#leave(now());
    if (this.#tally) this.#tally.failures++;
    this.#tell('onGiveUp');
    let kept = replaced ? undefined : response;
    try {
      if (
        fallback &&
        stopReason !== 'aborted' &&
        stopReason !== 'hookFailed' &&
        kind !== 'cancelled'
      ) {
        kept = undefined;
        const value = await new Promise((resolve, reject) => {
          this.#resume = resolve;
          if (this.#stopReason === 'aborted') resolve(undefined);
          else Promise.resolve(fallback(this.#event())).then(resolve, reject);
        });
        if (this.#stopReason === 'aborted') throw this.#stopError?.[0];
        if (isResponse(value) && value.body === response?.body) kept = response;
        return value;
      }
      if (replaced || this.#threw) throw final;
      return final;
    } finally {
      if (!kept) release(response);
      this.#detach(!replaced && attempts > 0);
    }
  }
}

const SETTLED = /* @__PURE__ */ Promise.resolve();

function around(observer: CallObserver, fn: Operation<unknown>, attempt: Attempt): unknown {
  return observer.around(() => fn(attempt), attempt.attempt);
}

function unwrap(error: unknown): unknown {
  return error instanceof Permanent ? error.cause : error;
}

/** The error of a reason that the last failure would not explain. */
function ownError(reason: StopReason, options: ErrorOptions | undefined): [Error] | undefined {
  if (reason === 'totalTimeout')
    return [new TimeoutError('respite: totalTimeout ran out', options)];
  if (reason === 'circuitOpen')
    return [new CircuitOpenError('respite: the circuit is open', options)];
  if (reason === 'queueFull') return [new QueueFullError("respite: the limiter's queue is full")];
  if (reason === 'costTooHigh')
    return [new RangeError("respite: cost is above a limiter's limit or burst")];
}
