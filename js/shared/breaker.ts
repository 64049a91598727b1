import { now } from '../driver/clock.js';
import { notify } from '../driver/hooks.js';
import { select } from '../driver/seats.js';
import { Scope, Type } from '../engine/codes.js';
import { engine } from '../engine/instance.js';
import { internal } from '../engine/options.js';
import type { BreakerOptions, BreakerState, CircuitBreaker } from '../types/shared.js';
import { Part, SharedObject } from './part.js';

class Breaker extends SharedObject<BreakerState> implements CircuitBreaker {
  open(): void {
    this.#force(true);
  }

  reset(): void {
    this.#force(false);
  }

  #force(open: boolean): void {
    const { part, key } = this[internal];
    const before = this.state;
    select(key);
    engine.force(part.handle(), +open, now());
    const { state } = this;
    const { onChange } = part.options as BreakerOptions;
    if (onChange && state !== before) notify(onChange, { state, key });
  }
}

/** Rejects calls at once, with `CircuitOpenError`, while a server is failing. */
export function circuitBreaker(options?: BreakerOptions): CircuitBreaker {
  return new Breaker({ type: Type.Breaker, part: new Part(Scope.Breaker, options) });
}
