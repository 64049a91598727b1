// Cloudflare Workers end a request's calls with it and tell nobody, so what those calls hold, such as a
// concurrency permit, would be held for good. There, each call shows by a timer that it is alive.
import { Bound } from '../engine/codes.js';
import { engine } from '../engine/instance.js';
import type { Call } from './call.js';
import { now } from './clock.js';

type Pulse = [timer: number, seen: number];

/** The longest silent come first. */
const pulses = /* @__PURE__ */ new Map<Call, Pulse>();

/** Starts a call's heartbeat. Calls whose own has stopped are given to `bury`. */
export function startHeartbeat(call: Call, bury: (dead: Call) => void): void {
  const sweep = (before: number) => {
    for (const [other, [, seen]] of pulses) {
      if (seen >= before) break;
      pulses.delete(other);
      bury(other);
    }
  };
  const beat = () => {
    const [timer, previous] = pulses.get(call) ?? [];
    if (!pulses.delete(call)) return;
    pulses.set(call, [timer as number, now()]);
    // Measured from this call's previous beat, so that a stall of the whole isolate buries nobody.
    sweep((previous as number) - engine.bound(Bound.Silence));
  };
  sweep(now() - engine.bound(Bound.LongSilence));
  pulses.set(call, [setInterval(beat, engine.bound(Bound.Heartbeat)), now()]);
}

export function stopHeartbeat(call: Call): void {
  // A dead call's timer is not cleared: its number may now mean another request's timer.
  const pulse = pulses.get(call);
  if (pulse) clearInterval(pulse[0]);
  pulses.delete(call);
}
