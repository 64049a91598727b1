// A call's dealings with shared objects: joining them, and passing on what the engine has to tell.
import { Type } from '../engine/codes.js';
import { engine, states, write } from '../engine/instance.js';
import { internal } from '../engine/options.js';
import type { Part, PartView } from '../shared/part.js';
import type { RetryOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import { notify } from './hooks.js';

/** A part whose changes a user listens to, with the call's seat and key in it. */
export type Listener = [part: Part, seat: number, key: Key | undefined];

/** How to resume each call that is waiting in line, by its number in the engine. */
export const waiters = /* @__PURE__ */ new Map<number, () => void>();

export function isShared({
  breaker,
  budget,
  pacer,
  limiter,
}: RetryOptions<never, unknown>): boolean {
  return !!(breaker || budget || pacer || limiter);
}

export function select(key: Key | undefined): void {
  if (key !== undefined) write(`${key}`);
  engine.key();
}

/** Seats a call in each of its shared objects, in the order in which it must pass them. */
export function join(
  call: number,
  time: number,
  { breaker, budget, pacer, limiter }: RetryOptions<never, unknown>,
  callKey: Key | undefined,
  url: URL | undefined,
): Listener[] | undefined {
  const shared = Array.isArray(limiter)
    ? [breaker, budget, pacer, ...limiter]
    : [breaker, budget, pacer, limiter];
  let listeners: Listener[] | undefined;
  let seat = 0;
  for (const object of shared) {
    if (!object) continue;
    const view = (object as { [internal]: PartView })[internal];
    const handle = view.part.handle();
    const given = view.key ?? callKey;
    const key = given ?? url?.origin;
    select(key);
    if (url && given === undefined && view.type === Type.Pacer) write(url.pathname);
    if (!engine.join(call, handle, time)) continue;
    if (view.part.options.onChange) listeners = [...(listeners ?? []), [view.part, seat, key]];
    seat++;
  }
  return listeners;
}

/** Reports states that a call's latest step has changed. */
export function announce(call: number, time: number, listeners: Listener[]): void {
  for (const [part, seat, key] of listeners) {
    const state = states[engine.change(call, seat, time)];
    // Later, so that no user code runs in the middle of a step.
    if (state)
      Promise.resolve().then(() => notify(part.options.onChange as () => void, { state, key }));
  }
}

/** Resumes the waiting calls whose turn may have come. */
export function wake(): void {
  for (let call = engine.wake(); call >= 0; call = engine.wake()) waiters.get(call)?.();
}
