// Following callers' signals with one listener each, however many calls share one.

export interface Abortable {
  abort(reason: unknown): void;
}

interface Watch extends EventListenerObject {
  signal: AbortSignal;
  subscriptions: Subscription[];
  timesIdle: number;
}

export interface Subscription {
  watch: Watch;
  target: Abortable;
  index: number;
}

class Itself {
  constructor(object: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass then puts its fields on `object`
    return object;
  }
}

/** Keeps a signal's watch in a private field of the signal. A `WeakMap` is ten times slower. */
class Watched extends Itself {
  readonly #watch: Watch = { signal: this as never, subscriptions: [], timesIdle: 0, handleEvent };

  static watchOf(signal: AbortSignal): Watch {
    return (#watch in signal ? signal : new Watched(signal)).#watch;
  }
}

const pins = /* @__PURE__ */ new WeakMap<object, unknown>();
let collector: FinalizationRegistry<Subscription> | undefined;

function handleEvent(this: Watch): void {
  for (const { target } of [...this.subscriptions]) target.abort(this.signal.reason);
}

/** Aborts `target` when `signal` aborts, or now if it has. */
export function subscribe(signal: AbortSignal, target: Abortable): Subscription {
  const watch = Watched.watchOf(signal);
  const subscription = { watch, target, index: watch.subscriptions.length };
  if (watch.subscriptions.push(subscription) === 1) signal.addEventListener('abort', watch);
  if (signal.aborted) target.abort(signal.reason);
  return subscription;
}

export function unsubscribe({ watch, index }: Subscription): void {
  const { signal, subscriptions } = watch;
  const last = subscriptions.pop() as Subscription;
  if (index < subscriptions.length) {
    subscriptions[index] = last;
    last.index = index;
  }
  if (subscriptions.length) return;
  signal.removeEventListener('abort', watch);
  // Adding a listener costs more than a whole call, so a signal that serves call after call keeps
  // ours until the next garbage collection.
  if (++watch.timesIdle % 16 === 0) follow(signal, { abort() {} });
}

/** Like `subscribe`, for as long as anything else holds `target`. */
export function follow(signal: AbortSignal, target: Abortable): void {
  collector ??= new FinalizationRegistry(unsubscribe);
  collector.register(target, subscribe(signal, weakly(new WeakRef(target))));
}

// A function of its own, so that the closure cannot reach the target.
function weakly(reference: WeakRef<Abortable>): Abortable {
  return { abort: (reason) => reference.deref()?.abort(reason) };
}

/**
 * Keeps `kept` from the garbage collector for as long as `holder` is alive. A holder keeps one thing,
 * so that an object that call after call returns does not gather them.
 */
export function pin(holder: unknown, kept: unknown): void {
  if (isObject(holder)) pins.set(holder, kept);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
