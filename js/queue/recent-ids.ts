import { now } from '../core.js';
import { Fifo } from './fifo.js';

/** The ids of jobs that succeeded lately. It needs no timer: it forgets as it is used. */
export class RecentIds {
  readonly #ids = new Set<string>();
  readonly #byAge = new Fifo<{ id: string; expiry: number }>();
  readonly #timeToLive: number;
  readonly #most: number;

  constructor(timeToLive: number, most: number) {
    this.#timeToLive = timeToLive;
    this.#most = most;
  }

  has(id: string): boolean {
    this.#forget();
    return this.#ids.has(id);
  }

  add(id: string): void {
    this.#ids.add(id);
    this.#byAge.push({ id, expiry: now() + this.#timeToLive });
    this.#forget();
  }

  #forget(): void {
    const time = now();
    for (let oldest = this.#byAge.first; oldest; oldest = this.#byAge.first) {
      if (oldest.expiry > time && this.#ids.size <= this.#most) return;
      this.#ids.delete(oldest.id);
      this.#byAge.shift();
    }
  }
}
