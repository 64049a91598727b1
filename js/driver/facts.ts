// Reads plain facts off errors and responses. What they mean is the engine's business.
import { type Detail, Fact } from '../engine/codes.js';
import { engine, write } from '../engine/instance.js';
import { Permanent } from '../errors.js';
import type { FailureInfo } from '../types/events.js';
import { isResponse } from './bodies.js';
import { isObject } from './signals.js';

// biome-ignore lint/suspicious/noExplicitAny: anything may be thrown, and each read below is checked
type Loose = any;

/** Cause chains can be cyclic. */
const MOST_ERRORS = 32;

export const failures = /* @__PURE__ */ new WeakMap<object, FailureInfo>();

/** How the call that ended with this error or response went. */
export function failureInfo(errorOrResponse: unknown): FailureInfo | undefined {
  return failures.get(errorOrResponse as object);
}

/** A number of the call's latest verdict. */
export function detail(call: number, which: Detail): number | undefined {
  const value = engine.detail(call, which);
  return value < 0 ? undefined : value;
}

export function flag(fact: Fact, holds: unknown): void {
  if (holds) engine.fact(fact, 0);
}

export function text(fact: Fact, value: unknown): boolean {
  if (typeof value !== 'string') return false;
  write(value);
  return !!engine.fact(fact, 0);
}

function number(fact: Fact, value: unknown): void {
  if (typeof value === 'number') engine.fact(fact, value);
}

/** `Headers`, a `Map`, gRPC's metadata or a plain object. */
function entries(headers: Loose): Iterable<[string, unknown]> {
  return headers?.[Symbol.iterator]
    ? headers
    : Object.entries(headers?.getMap?.() ?? headers ?? {});
}

function readHeaders(headers: unknown): void {
  for (const [name, value] of entries(headers)) {
    if (text(Fact.HeaderName, name)) text(Fact.HeaderValue, `${value}`);
  }
}

/** What a request says about being safe to repeat. */
export function readRequest(request: Loose): void {
  text(Fact.Method, request.method);
  const { redirect } = request;
  const manual = redirect === 'manual' || redirect === 'error';
  flag(Fact.RedirectsOff, manual || request.maxRedirects === 0 || request.followRedirect === false);
  for (const [name, value] of entries(request.headers)) {
    // A browser drops the header from such a request without a word.
    flag(
      Fact.Keyed,
      value && name.toLowerCase() === 'idempotency-key' && request.mode !== 'no-cors',
    );
  }
}

function readResponse(response: Loose): void {
  number(Fact.Status, response.status ?? response.statusCode ?? response.error_code);
  flag(Fact.Redirected, response.redirected || response.redirectUrls?.length);
  readHeaders(response.headers);
}

/** Reads one error, and returns those that lie behind it. */
function readError(error: Loose, ownRequest: boolean): unknown[] {
  const { code, request, metadata } = error;
  const response = error.response ?? error.$response;
  flag(Fact.Marked, error instanceof Permanent || failureInfo(error)?.kind === 'permanent');
  flag(Fact.Retryable, error.$retryable);
  text(Fact.Message, error.message ?? '');
  text(Fact.Code, code);
  for (const name of [error.name, error.type, error.details?.error_code]) text(Fact.Name, name);
  number(Fact.RetryAfter, error.parameters?.retry_after ?? error.retry_after);
  number(Fact.Status, error.$metadata?.httpStatusCode);
  if (response) readResponse(response);
  // Octokit makes up a status for a request that got no response.
  else if (!request) readResponse(error);
  if (metadata) {
    number(Fact.GrpcCode, code);
    readHeaders(metadata);
  }
  // The original request, as axios, got, and ky or Octokit keep it.
  const original = error.config ?? (error.options?.method ? error.options : request);
  if (original && !ownRequest) readRequest(original);
  flag(Fact.Redirected, (request?._redirectable ?? request)?._isRedirect);
  const members = Array.isArray(error.errors) ? error.errors.slice(0, MOST_ERRORS) : [];
  return [error.cause, error.error, response?.data, error.data, ...members];
}

/**
 * Tells the engine what an attempt returned or threw. With `ownRequest`, the caller describes the
 * request itself.
 */
export function examine(threw: boolean, outcome: unknown, ownRequest = false): void {
  engine.examine(Date.now());
  flag(Fact.Thrown, threw);
  flag(Fact.Offline, globalThis.navigator?.onLine === false);
  const pending = [outcome];
  for (let index = 0; index < MOST_ERRORS && index < pending.length; index++) {
    const value = pending[index];
    try {
      if (isResponse(value)) readResponse(value);
      else if (threw && isObject(value))
        pending.push(...readError(value, ownRequest).filter(isObject));
    } catch {
      // A getter threw. What was read before it stands.
    }
  }
}
