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

/** Never fires early, never at once, and is right for any length. */
export class Timer {
  #handle: number | undefined;
  readonly #due: number;
  readonly #unref: boolean | undefined;
  readonly #fire: () => void;

  constructor(delay: number, unref: boolean | undefined, fire: () => void) {
    this.#due = now() + delay;
    this.#unref = unref;
    this.#fire = fire;
    this.#arm(Math.ceil(delay));
  }

  clear(): void {
    clearTimeout(this.#handle);
  }

  #arm(delay: number, corrected?: boolean): void {
    this.#handle = setTimeout(
      () => {
        if (delay > LONGEST_TIMER) return this.#arm(delay - LONGEST_TIMER);
        // Node's own timers, known by this field, round their start down and so can fire a moment
        // early. Any other timer is trusted: it may be a fake that leaves the clock alone.
        const native = (this.#handle as { _idleStart?: number })._idleStart !== undefined;
        if (native && !corrected && now() < this.#due) return this.#arm(1, true);
        reach(this.#due);
        this.#fire();
      },
      Math.min(delay, LONGEST_TIMER),
    );
    if (this.#unref) (this.#handle as { unref?(): void }).unref?.();
  }
}
