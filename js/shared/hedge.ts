import { Attempt } from '../driver/attempt.js';
import { discard, isResponse } from '../driver/bodies.js';
import { now, Timer } from '../driver/clock.js';
import { select } from '../driver/seats.js';
import { subscribe, unsubscribe } from '../driver/signals.js';
import { Glance, Scope } from '../engine/codes.js';
import { engine } from '../engine/instance.js';
import { retrySettings, retryWithBackoff } from '../retry.js';
import type { AttemptContext, Operation } from '../types/events.js';
import type { HedgeOptions } from '../types/shared.js';
import { Part } from './part.js';

interface Copy<Result> {
  attempt: Attempt;
  promise: Promise<Result>;
  /** Resolves when the copy settles, with whether it succeeded. */
  settled: Promise<boolean>;
}

/**
 * Wraps an operation that is safe to run twice. If it is slow, a second copy starts; the first to
 * succeed wins, and the other is aborted. Call the result, or pass it to `retryWithBackoff`.
 */
export function hedge<Result>(
  fn: Operation<Result>,
  options?: HedgeOptions<Result>,
): (context?: AttemptContext) => Promise<Result> {
  if (typeof fn !== 'function') throw new TypeError('respite: fn must be a function');
  const part = new Part(Scope.Hedge, options);
  const hedged = async (context: AttemptContext) =>
    engine ? race(fn, part, context) : fn(context);
  return (context) => (context ? hedged(context) : retryWithBackoff(hedged, { maxRetries: 0 }));
}

function launch<Result>(fn: Operation<Result>, context: AttemptContext): Copy<Result> {
  const owner = { key: () => context.idempotencyKey, progress: () => context.progress() };
  const attempt = new Attempt(owner, context.attempt, context.lastError);
  const promise = (async () => fn(attempt))();
  const settled = promise.then(
    (value) => !isResponse(value) || engine.glance(value.status) === Glance.Fine,
    () => false,
  );
  return { attempt, promise, settled };
}

async function race<Result>(
  fn: Operation<Result>,
  part: Part,
  context: AttemptContext,
): Promise<Result> {
  const { signal } = context;
  signal.throwIfAborted();
  const handle = part.handle();
  const call = engine.begin(retrySettings().ticket(), now(), 0, 0);
  select(undefined);
  engine.join(call, handle, now());
  engine.admit(call, now());

  const copies: Copy<Result>[] = [];
  let running = 0;
  let finish: (winner?: Copy<Result>) => void;
  const finished = new Promise<Copy<Result> | undefined>((resolve) => {
    finish = resolve;
  });
  const add = async () => {
    const copy = launch(fn, context);
    copies.push(copy);
    running++;
    // A failure ends the race only when no other copy could still win it.
    if ((await copy.settled) || --running === 0) finish(copy);
  };
  const subscription = subscribe(signal, { abort: () => finish() });
  const patience = engine.patience(call);
  const hedgeNow = () => !signal.aborted && engine.withdraw(call, now()) && add();
  const timer = patience < Infinity ? new Timer(patience, false, hedgeNow) : undefined;
  add();

  const winner = await finished;
  timer?.clear();
  unsubscribe(subscription);
  for (const copy of copies) {
    if (copy === winner) continue;
    Attempt.abort(copy.attempt, signal.reason);
    discard(copy.promise, (part.options as HedgeOptions<Result>).onDiscard);
  }
  if (await winner?.settled) engine.succeed(call, now());
  engine.end(call, now());
  if (!winner) throw signal.reason;
  const result = await winner.promise;
  Attempt.outlive(winner.attempt, signal, result);
  return result;
}
