// One seed's crowd of calls, with the signals and shared objects that they have in common.
import { setImmediate as turn } from 'node:timers/promises';
import { circuitBreaker, classify, pacer, rateLimiter, retryBudget } from 'respite';
import { seeded } from '../../bench/outcomes/random.js';
import { startCall } from './call.js';

const FIRST_CALLS = 20;
/** With those that hooks and attempts start. */
const MOST_CALLS = 40;
const MOST_TIMERS_FIRED = 20_000;

class World {
  calls = [];
  /** The test's own timers that are pending. */
  sleeping = 0;
  controllers = Array.from({ length: 6 }, () => new AbortController());
  #events = 0;

  constructor(seed) {
    this.random = seeded(seed);
    const onChange = () => this.meddle();
    this.limits = { concurrency: this.pick(1, 3), limit: this.pick(2, 20), interval: 100 };
    this.parts = {
      breaker: circuitBreaker({ consecutiveFailures: this.pick(2, 9), openFor: 50, onChange }),
      budget: retryBudget({ floor: this.pick(1, 20), onChange }),
      pacer: pacer({ maxHold: this.pick(0, 300, 5000), onChange }),
      narrow: rateLimiter({ concurrency: this.limits.concurrency, onChange }),
      wide: rateLimiter({ limit: this.limits.limit, interval: 100, maxQueue: this.pick(2, 99) }),
    };
  }

  pick(...items) {
    return items[Math.floor(this.random() * items.length)];
  }

  chance(share) {
    return this.random() < share;
  }

  /** The virtual time, and a number that orders what happens within one millisecond. */
  moment() {
    return { time: performance.now(), order: ++this.#events };
  }

  /** Waits a few microtasks, or for a time that is likely to end together with another's. */
  async pause(times = [0, 10, 10, 50, 100]) {
    if (this.chance(0.6)) {
      this.sleeping++;
      await new Promise((resolve) => setTimeout(resolve, this.pick(...times)));
      this.sleeping--;
    }
    for (let hops = this.pick(0, 1, 2, 3, 5, 8); hops > 0; hops--) await undefined;
  }

  start() {
    if (this.calls.length < MOST_CALLS) return startCall(this);
  }

  /** What user code may do to the library from inside an attempt or a hook. */
  meddle() {
    const { breaker, narrow } = this.parts;
    if (!this.chance(0.2)) return;
    this.pick(
      () => this.start(),
      () => this.start(),
      () => this.chance(0.5) && this.abort(),
      () => this.chance(0.5) && this.pause([0]).then(() => this.abort()),
      () => (this.chance(0.2) ? breaker.open() : breaker.reset()),
      () => narrow.for('a').stats(),
      () => classify(new Response(null, { status: 429, headers: { 'retry-after': '50' } })),
    )();
  }

  abort() {
    const controller = this.pick(...this.controllers);
    controller.abortedAt ??= this.moment();
    controller.abort(this.pick(new Error('stop'), 'stop'));
  }
}

/** Plays a seed until no timer is left. `strayTimers` outlived every call, and were not the test's. */
export async function play(seed, clock) {
  const world = new World(seed);
  for (let count = 0; count < FIRST_CALLS; count++) world.pause().then(() => world.start());
  for (let count = 0; count < 2; count++) world.pause([10, 50, 200]).then(() => world.abort());
  world.strayTimers = 0;
  for (let fired = 0; fired < MOST_TIMERS_FIRED; fired++) {
    await turn();
    if (world.calls.every((call) => call.settled))
      world.strayTimers += clock.countTimers() - world.sleeping;
    if (!clock.countTimers()) break;
    clock.next();
  }
  return world;
}
