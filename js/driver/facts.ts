// Reads plain facts off errors and responses. What they mean is the engine's business.
import { Bound, type Detail, Fact, Glance } from '../engine/codes.js';
import { engine, write } from '../engine/instance.js';
import { Permanent } from '../errors.js';
import type { FailureInfo } from '../types/events.js';
import { isResponse } from './bodies.js';
import { isObject } from './signals.js';

// biome-ignore lint/suspicious/noExplicitAny: anything may be thrown, and each read below is checked
type Loose = any;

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

/** What a request says about being safe to repeat. `keyed`: it has a key that it does not show. */
export function readRequest(request: Loose, keyed?: unknown): void {
  const { redirect } = request;
  text(Fact.Method, request.method);
  const manual = redirect === 'manual' || redirect === 'error';
  flag(Fact.RedirectsOff, manual || request.maxRedirects === 0 || request.followRedirect === false);
  for (const [name, value] of entries(request.headers)) {
    keyed ||= name.toLowerCase() === 'idempotency-key' && value && `${value}`.trim();
  }
  // A browser drops the header from such a request without a word.
  flag(Fact.Keyed, keyed && request.mode !== 'no-cors');
}

/** Returns its status. */
function readResponse(response: Loose): number {
  const status = response.status ?? response.statusCode ?? response.error_code;
  number(Fact.Status, status);
  flag(Fact.Redirected, response.redirected);
  readHeaders(response.headers);
  return status;
}

/** Reads one error, and adds those that lie behind it to `pending`. */
function readError(error: Loose, ownRequest: boolean, pending: unknown[]): void {
  const { code, request, metadata, errors } = error;
  const response = error.response ?? error.$response;
  pending.push(
    error.cause,
    error.error,
    ...(errors?.map ? errors.slice(0, engine.bound(Bound.Errors)) : []),
  );
  flag(Fact.Marked, error instanceof Permanent || failureInfo(error)?.kind === 'permanent');
  flag(Fact.Retryable, error.$retryable);
  text(Fact.Message, error.message ?? '');
  text(Fact.Code, code);
  text(Fact.Name, error.name);
  text(Fact.Name, error.type);
  number(Fact.RetryAfter, error.parameters?.retry_after);
  number(Fact.Status, error.$metadata?.httpStatusCode);
  if (metadata) {
    number(Fact.GrpcCode, code);
    readHeaders(metadata);
  }
  // After a redirect, got shows the method of the last request, which hides a POST behind a GET.
  const hidden = request?.redirectUrls?.length;
  flag(Fact.Redirected, hidden || (request?._redirectable ?? request)?._isRedirect);
  if (!ownRequest) {
    if (hidden || wasUnsafe(response)) text(Fact.Method, '');
    // The original request, as axios, got, and ky or Octokit keep it.
    readRequest(error.config ?? (error.options?.method ? error.options : request) ?? {});
  }
  // Octokit makes up a status for a request that got no response.
  const status = (response || !request) && readResponse(response ?? error);
  if (engine.glance(+status) === Glance.ReadBody) {
    // The body, as ky, axios, the OpenAI and Anthropic SDKs, and got keep it.
    const body = error.data ?? response?.data ?? error.error ?? response?.body;
    text(Fact.Body, body) || text(Fact.Body, JSON.stringify(body));
  }
}

/** An inner call would not repeat it. That is told as a method with no name, which is on no list. */
function wasUnsafe(outcome: unknown): boolean {
  return failureInfo(outcome)?.stopReason === 'unsafe';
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
  let left = engine.bound(Bound.Errors);
  for (const value of pending) {
    if (!isObject(value)) continue;
    if (!left--) break;
    try {
      if (!ownRequest && wasUnsafe(value)) text(Fact.Method, '');
      if (isResponse(value)) readResponse(value);
      else if (threw) readError(value, ownRequest, pending);
    } catch {
      // A getter threw. What was read before it stands.
    }
  }
}
