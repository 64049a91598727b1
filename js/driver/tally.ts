import { engine } from '../engine/instance.js';
import type { Stats } from '../types/events.js';

/** An instance's totals. */
export class Tally {
  calls = 0;
  attempts = 0;
  successes = 0;
  failures = 0;
  #retries = 0;
  #recent = 0;
  /** The attempts that `#recent` has taken in. */
  #folded = 0;

  attempted(isRetry: boolean): void {
    this.attempts++;
    if (!isRetry) return;
    this.#retries++;
    this.#fold(true);
  }

  stats(): Stats {
    const { calls, attempts, successes, failures } = this;
    const retries = this.#retries;
    const retryRate = retries && engine.retryRate(this.#fold(false), attempts);
    return { calls, attempts, retries, successes, failures, retryRate };
  }

  #fold(retried: boolean): number {
    this.#recent = engine.recentRetries(this.#recent, this.attempts - this.#folded, +retried);
    this.#folded = this.attempts;
    return this.#recent;
  }
}
