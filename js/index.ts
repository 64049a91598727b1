export {
  backoffSchedule,
  CircuitOpenError,
  circuitBreaker,
  classify,
  createFetch,
  createRetry,
  ensureOk,
  failureInfo,
  HttpError,
  hedge,
  pacer,
  permanent,
  presets,
  QueueFullError,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
  TimeoutError,
} from './core.js';
export type * from './types/events.js';
export type * from './types/options.js';
export type * from './types/shared.js';
