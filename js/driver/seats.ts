// A call's place in the engine and in its shared objects.
import { Detail, Step, Type } from '../engine/codes.js';
import { engine, states, stopReasons, write } from '../engine/instance.js';
import { internal } from '../engine/options.js';
import type { Part, PartView } from '../shared/part.js';
import type { StopReason } from '../types/events.js';
import type { Key } from '../types/shared.js';
import type { Call, CallOptions } from './call.js';
import { now } from './clock.js';
import { startHeartbeat, stopHeartbeat } from './heartbeat.js';
import { notify } from './hooks.js';

/** A part whose changes a user listens to, with the call's seat and key in it. */
type Listener = [part: Part, seat: number, key: Key | undefined];

// Both are by the call's number in the engine.
export const waiters = /* @__PURE__ */ new Map<number, Call>();
const listeners = /* @__PURE__ */ new Map<number, Listener[]>();

export function isShared({ breaker, budget, pacer, limiter }: CallOptions): boolean {
  return !!(breaker || budget || pacer || limiter);
}

/** Names the key that the engine's next step on a part is about. */
export function select(key: Key | undefined): void {
  if (key === undefined) return;
  write(`${key}`);
  engine.key();
}

/** The call's number in the engine. It gets one here, and seats in the order that it must pass them. */
export function begin(call: Call): number {
  if (call.id < 0) {
    const { settings } = call;
    const { breaker, budget, pacer, limiter } = settings.options;
    call.id = engine.begin(settings.ticket(), call.started, Math.random(), call.stream);
    if (breaker) join(call, breaker);
    if (budget) join(call, budget);
    if (pacer) join(call, pacer);
    if (Array.isArray(limiter)) for (const one of limiter) join(call, one);
    else if (limiter) join(call, limiter);
    if (call.stamp >= 0) engine.adopt(call.id, call.stamp);
    call.stamp = -1;
    if (IN_WORKERD) startHeartbeat(call, bury);
  }
  return call.id;
}

function viewOf(shared: unknown): PartView {
  return (shared as { [internal]: PartView })[internal];
}

/** The key that the user chose for the call's state in a part, if any. */
function chosenKey({ exchange, settings }: Call, view: PartView): Key | undefined {
  return view.key ?? (exchange ?? settings.options).key;
}

/** Selects the call's key in a part, and returns the part's handle. */
function approach(call: Call, view: PartView): number {
  const handle = view.part.handle();
  select(chosenKey(call, view) ?? call.exchange?.url?.origin);
  return handle;
}

function join(call: Call, shared: object): void {
  const { id } = call;
  const view = viewOf(shared);
  const key = chosenKey(call, view);
  const url = call.exchange?.url;
  const handle = approach(call, view);
  if (url && key === undefined && view.type === Type.Pacer) write(url.pathname);
  const seats = engine.join(id, handle, call.started);
  if (view.part.options.onChange && seats) {
    listeners.set(id, [...(listeners.get(id) ?? []), [view.part, seats - 1, key ?? url?.origin]]);
  }
}

/** Whether the first attempt may start at once. */
export function admitFirst(call: Call): boolean {
  const { breaker, budget, pacer, limiter } = call.settings.options;
  if (!(budget || pacer || limiter)) {
    call.stamp = engine.waveIn(approach(call, viewOf(breaker)), call.started);
  }
  return call.stamp >= 0 || admit(call, call.started) < 0;
}

/** Whether the breaker that waved the call in has counted its success, and needs no more. */
export function waveOut(call: Call): boolean {
  const handle = approach(call, viewOf(call.settings.options.breaker));
  return !!engine.waveOut(handle, call.started, call.stamp);
}

/** How long the next attempt must wait before it asks again; -1 if it may start. */
export function admit(call: Call, time: number): number {
  const step = engine.admit(begin(call), time);
  const hold = step === Step.Go ? -1 : answer(call);
  refuse(call, step);
  stepped(call, time);
  return hold;
}

/** The number that goes with the step which the engine has just given. */
export function answer({ id }: Call): number {
  return engine.detail(id, Detail.Answer);
}

/** Ends the call if that is the step which the engine has just given. */
export function refuse(call: Call, step: Step): void {
  if (step === Step.Stop) call.stop(stopReasons[answer(call)] as StopReason);
}

/** Passes on what a call's latest step has changed. */
export function stepped({ id }: Call, time: number): void {
  if (listeners.size) announce(id, time);
  wake();
}

/** Gives back all that the call holds in the engine. */
export function leave(call: Call, succeeded: boolean): void {
  if (call.id < 0 && call.stamp < 0) return;
  const id = begin(call);
  const time = now();
  if (succeeded) engine.succeed(id, time);
  if (listeners.size) {
    announce(id, time);
    listeners.delete(id);
  }
  if (IN_WORKERD) stopHeartbeat(call);
  engine.end(id, time);
  call.id = -1;
  wake();
}

function bury(call: Call): void {
  waiters.delete(call.id);
  leave(call, false);
}

function announce(id: number, time: number): void {
  for (const [part, seat, key] of listeners.get(id) ?? []) {
    const state = states[engine.change(id, seat, time)];
    // Later, so that no user code runs in the middle of a step.
    if (state)
      Promise.resolve().then(() => notify(part.options.onChange as () => void, { state, key }));
  }
}

/** Resumes the waiting calls whose turn may have come. */
function wake(): void {
  for (let id = engine.wake(); id >= 0; id = engine.wake()) waiters.get(id)?.resume?.();
}
