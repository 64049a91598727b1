// Virtual time: timers fire in order with no real wait, and promises settle between them.
import { setImmediate as drainPromises } from 'node:timers/promises';
import { seeded } from './random.js';

const EPOCH = Date.UTC(2030, 0, 1);

class Timer {
  constructor(time, order, callback) {
    this.time = time;
    this.order = order;
    this.callback = callback;
  }
  precedes(other) {
    return this.time < other.time || (this.time === other.time && this.order < other.order);
  }
  ref() {
    return this;
  }
  unref() {
    return this;
  }
}

export class Clock {
  /** Milliseconds since the clock was made. */
  now = 0;
  #heap = [];
  #created = 0;

  /** Calls back after exactly `delay`, which may be a fraction. */
  after(delay, callback) {
    const heap = this.#heap;
    const timer = new Timer(this.now + delay, this.#created++, callback);
    let index = heap.length;
    while (index > 0 && timer.precedes(heap[(index - 1) >> 1])) {
      heap[index] = heap[(index - 1) >> 1];
      index = (index - 1) >> 1;
    }
    heap[index] = timer;
    return timer;
  }

  sleep(delay) {
    return new Promise((resolve) => this.after(delay, resolve));
  }

  /** Fires timers until none is left, or the next is later than `end`. */
  async run(end = Infinity) {
    await drainPromises();
    while (this.#heap.length > 0 && this.#heap[0].time <= end) {
      const { time, callback } = this.#takeFirst();
      if (!callback) continue;
      this.now = time;
      callback();
      await drainPromises();
    }
    if (end < Infinity) this.now = end;
  }

  #takeFirst() {
    const heap = this.#heap;
    const first = heap[0];
    const last = heap.pop();
    if (last === first) return first;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (heap[child + 1]?.precedes(heap[child])) child++;
      if (last.precedes(heap[child])) break;
      heap[index] = heap[child];
      index = child;
    }
    heap[index] = last;
    return first;
  }
}

/** Runs `body(clock)` with the global timers, clocks and sources of randomness replaced. */
export async function inVirtualTime(seed, body) {
  const clock = new Clock();
  const random = seeded(seed);
  const fakes = [
    // As in Node, a delay is whole milliseconds and at least one.
    [
      globalThis,
      'setTimeout',
      (callback, delay, ...values) =>
        clock.after(Math.max(1, Math.trunc(delay) || 0), () => callback(...values)),
    ],
    [globalThis, 'clearTimeout', (timer) => timer && Object.assign(timer, { callback: undefined })],
    [performance, 'now', () => clock.now],
    [Date, 'now', () => EPOCH + Math.floor(clock.now)],
    [Math, 'random', random],
    [
      crypto,
      'getRandomValues',
      (array) => {
        const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
        for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
        return array;
      },
    ],
  ];
  const originals = fakes.map(([owner, name]) => [owner, name, owner[name]]);
  for (const [owner, name, fake] of fakes) owner[name] = fake;
  try {
    return await body(clock);
  } finally {
    for (const [owner, name, original] of originals) owner[name] = original;
  }
}
