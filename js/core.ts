// The one module behind every entry point, so that they all share one engine. An entry point imports
// values from here alone; index.ts says which of them are public.
export { classify } from './classify.js';
export { now, Timer } from './driver/clock.js';
export { examine, failureInfo } from './driver/facts.js';
export { notify } from './driver/hooks.js';
export { subscribe, unsubscribe } from './driver/signals.js';
export { kinds, provide, requireEngine } from './engine/instance.js';
export { internal, merge, typeOf, walk } from './engine/options.js';
export {
  CircuitOpenError,
  ensureOk,
  HttpError,
  permanent,
  QueueFullError,
  TimeoutError,
} from './errors.js';
export { createFetch } from './fetch/index.js';
export { presets } from './presets.js';
export { createRetry, retryWithBackoff } from './retry.js';
export { backoffSchedule } from './schedule.js';
export { circuitBreaker } from './shared/breaker.js';
export { pacer, rateLimiter, retryBudget } from './shared/factories.js';
export { hedge } from './shared/hedge.js';
