// Time and timers. Both are looked up at each use, so that fake ones just work.

/** The longest that `setTimeout` can wait; beyond it, timers fire at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

const clock = { latest: 0, skew: 0 };

/** Monotonic milliseconds, even if the host's clock is swapped for a fake or stands still. */
export function now(): number {
  return reach(clock.latest);
}

/** The time, moved forward for good if it is short of `least`. */
function reach(least: number): number {
  let time = performance.now() + clock.skew;
  if (time < least) {
    clock.skew += least - time;
    time = least;
  }
  clock.latest = time;
  return time;
}

/** Anything that can be timed. */
export interface Alarm {
  timer: (number & { unref?(): void; _idleStart?: number }) | undefined;
  due: number | undefined;
  ring(): void;
}

/** It never rings early, never at once, and is right for any length. */
export function setAlarm(alarm: Alarm, delay: number, unref?: boolean, from = now()): void {
  clearAlarm(alarm);
  alarm.due = from + delay;
  if (delay === Infinity) return;
  const next =
    delay > LONGEST_TIMER
      ? setAlarm.bind(null, alarm, delay - LONGEST_TIMER, unref, from + LONGEST_TIMER)
      : check.bind(alarm);
  alarm.timer = setTimeout(next, Math.min(Math.ceil(delay), LONGEST_TIMER));
  if (unref) alarm.timer.unref?.();
}

export function clearAlarm(alarm: Alarm): void {
  const { timer } = alarm;
  if (timer === undefined) return;
  // Node then keeps its list of timers of this length, which is most of the cost of the next one.
  timer.unref?.();
  clearTimeout(timer);
  alarm.timer = undefined;
}

/** Fakes of Node's timers lack this field. */
export function isNodeTimer({ timer }: Alarm): boolean {
  return timer?._idleStart !== undefined;
}

// Node's timers round their start down, and so can fire a moment early. Any other timer is trusted: it
// may be a fake that leaves the clock alone.
function check(this: Alarm): void {
  const due = this.due as number;
  if (clock.latest < due && isNodeTimer(this) && now() < due)
    this.timer = setTimeout(ring, 1, this);
  else ring(this);
}

function ring(alarm: Alarm): void {
  const due = alarm.due as number;
  if (clock.latest < due) reach(due);
  alarm.timer = undefined;
  alarm.ring();
}

/** An alarm that calls a function. */
export class Timer implements Alarm {
  timer: Alarm['timer'];
  due: number | undefined;
  declare readonly ring: () => void;

  constructor(delay: number, unref: boolean | undefined, ring: () => void) {
    this.ring = ring;
    setAlarm(this, delay, unref);
  }

  clear(): void {
    clearAlarm(this);
  }
}
