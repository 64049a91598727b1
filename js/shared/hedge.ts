import { Attempt } from '../driver/attempt.js';
import { discard } from '../driver/bodies.js';
import { now, Timer } from '../driver/clock.js';
import { examine } from '../driver/facts.js';
import { subscribe, unsubscribe } from '../driver/signals.js';
import { Detail, Scope } from '../engine/codes.js';
import { engine } from '../engine/instance.js';
import type { Settings } from '../engine/options.js';
import { retrySettings, retryWithBackoff } from '../retry.js';
import type { AttemptContext, Operation } from '../types/events.js';
import type { HedgeOptions } from '../types/shared.js';
import { Part } from './part.js';

type Copy<Result> = [attempt: Attempt, promise: Promise<Result>];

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
  const settings = retrySettings({ idempotent: true });
  const hedged = async (context: AttemptContext) =>
    engine ? race(fn, part, settings, context) : fn(context);
  return (context) => (context ? hedged(context) : retryWithBackoff(hedged, { maxRetries: 0 }));
}

async function race<Result>(
  fn: Operation<Result>,
  part: Part,
  settings: Settings<object>,
  context: AttemptContext,
): Promise<Result> {
  const { signal } = context;
  signal.throwIfAborted();
  const handle = part.handle();
  const call = engine.begin(settings.ticket(), now(), 0, 0);
  engine.join(call, handle, now());
  engine.admit(call, now());

  const owner = { key: () => context.idempotencyKey, progress: () => context.progress() };
  const copies: Copy<Result>[] = [];
  let winner: Copy<Result> | undefined;
  let failed = false;
  let running = 0;
  let resume: (value?: unknown) => void;
  const launch = () => {
    const attempt = new Attempt(owner, context.attempt, context.lastError);
    const copy: Copy<Result> = [attempt, (async () => fn(attempt))()];
    const settle = (outcome: unknown, threw = false) => {
      if (winner || signal.aborted) return;
      examine(threw, outcome);
      engine.observe(call);
      // A failure ends the race only when no other copy could still mend it.
      if (--running && engine.detail(call, Detail.Retry)) return;
      failed = engine.detail(call, Detail.Kind) >= 0;
      winner = copy;
      resume();
    };
    running++;
    copies.push(copy);
    copy[1].then(settle, (error) => settle(error, true));
  };

  const subscription = subscribe(signal, { abort: () => resume() });
  for (let patience = engine.patience(call); !winner && !signal.aborted; patience = Infinity) {
    const woken = new Promise((resolve) => {
      resume = resolve;
    });
    const timer = patience < Infinity ? new Timer(patience, false, () => resume()) : undefined;
    if (!copies.length || engine.withdraw(call, now())) launch();
    await woken;
    timer?.clear();
  }
  unsubscribe(subscription);
  if (winner && !failed) engine.succeed(call, now());
  engine.end(call, now());
  for (const copy of copies) {
    if (copy === winner) continue;
    Attempt.abort(copy[0], signal.reason);
    discard(copy[1], (part.options as HedgeOptions<Result>).onDiscard);
  }
  if (!winner) throw signal.reason;
  const result = await winner[1];
  Attempt.outlive(winner[0], signal, result);
  return result;
}
