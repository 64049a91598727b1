// What a call can wait for. Each wait ends early when the call does.
import type { Call } from './call.js';
import { clearAlarm, setAlarm } from './clock.js';
import { waiters } from './seats.js';

/** The promise's own resolvers are its reactions, which is what keeps async stack traces whole. */
export function race<Value>(call: Call, promise?: PromiseLike<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    call.resume = resolve as () => void;
    promise?.then(resolve, reject);
    if (call.ending) resolve(undefined);
  });
}

/** Waits for the call's alarm, set to `delay` if that is given, or else for `promise`. */
export async function sleep(call: Call, delay?: number, promise?: Promise<unknown>): Promise<void> {
  if (delay !== undefined) setAlarm(call, delay, call.settings.options.unref);
  await race(call, promise);
  clearAlarm(call);
}

/** The engine wakes the call sooner if its turn comes. */
export async function sleepInLine(call: Call, delay: number): Promise<void> {
  const { id } = call;
  waiters.set(id, call);
  await sleep(call, delay);
  waiters.delete(id);
}

export async function sleepUntilOnline(call: Call, delay: number): Promise<void> {
  const resume = () => call.resume?.();
  globalThis.addEventListener?.('online', resume);
  // The network may have come back during a hook. Even then the wait yields to the event loop.
  await sleep(call, globalThis.navigator.onLine ? 0 : delay);
  globalThis.removeEventListener?.('online', resume);
}
