import { Scope, Type } from '../engine/codes.js';
import type {
  BudgetOptions,
  LimiterOptions,
  Pacer,
  PacerOptions,
  RateLimiter,
  RetryBudget,
} from '../types/shared.js';
import { Part, SharedObject } from './part.js';

/** Keeps retries to a small share of calls; beyond it, a call gives up with its last failure. */
export function retryBudget(options?: BudgetOptions): RetryBudget {
  return new SharedObject({ type: Type.Budget, part: new Part(Scope.Budget, options) });
}

/** Lines retries up while most calls fail, and releases them as fast as the server recovers. */
export function pacer(options?: PacerOptions): Pacer {
  return new SharedObject({ type: Type.Pacer, part: new Part(Scope.Pacer, options) });
}

/** Holds attempts, first ones too, to a rate and a concurrency, and obeys the server's own limits. */
export function rateLimiter(options?: LimiterOptions): RateLimiter {
  return new SharedObject({ type: Type.Limiter, part: new Part(Scope.Limiter, options) });
}
