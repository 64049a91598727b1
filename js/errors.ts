/** `attemptTimeout` or `totalTimeout` ran out. For the latter, `cause` is the last failure. */
export class TimeoutError extends Error {
  override name = 'TimeoutError';
}

/** A circuit breaker refused the attempt. `cause` is the call's last failure, if it had one. */
export class CircuitOpenError extends Error {
  override name = 'CircuitOpenError';
}

/** A rate limiter's queue had no room for the call. */
export class QueueFullError extends Error {
  override name = 'QueueFullError';
}

/** What `ensureOk` throws. */
export class HttpError extends Error {
  override name = 'HttpError';
  readonly status: number;
  readonly response: Response;

  constructor(response: Response) {
    super(`respite: the server answered ${response.status}`);
    this.status = response.status;
    this.response = response;
  }
}

export class Permanent extends Error {}

/** Throw it to stop retrying. The caller gets `error` itself. */
export function permanent(error: unknown): Error {
  return error instanceof Permanent ? error : new Permanent('respite: permanent', { cause: error });
}

export function unwrap(error: unknown): unknown {
  return error instanceof Permanent ? error.cause : error;
}

/** Returns a 2xx response, and throws an error that respite can classify for any other. */
export function ensureOk<Checked extends Response>(response: Checked): Checked {
  if (response.ok) return response;
  throw new HttpError(response);
}
