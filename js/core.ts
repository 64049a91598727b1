// The one module behind every entry point, so that they all share one engine. An entry point imports
// values from here alone; index.ts says which of them are public.
export { classify } from './classify.js';
// For the entry points that run jobs.
export { randomKey } from './driver/attempt.js';
export { release, responseOf } from './driver/bodies.js';
export { now, Timer } from './driver/clock.js';
export { customDelay } from './driver/custom-delay.js';
export { examine, failureInfo } from './driver/facts.js';
export { notify } from './driver/hooks.js';
export { subscribe, unsubscribe } from './driver/signals.js';
export {
  engine,
  kinds,
  provide,
  read,
  requireEngine,
  stopReasons,
  write,
} from './engine/instance.js';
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
export { createRetry, retrySettings, retryWithBackoff } from './retry.js';
export { backoffSchedule } from './schedule.js';
export { circuitBreaker } from './shared/breaker.js';
export { pacer, rateLimiter, retryBudget } from './shared/factories.js';
export { hedge } from './shared/hedge.js';
