// Lets the `beforeAttempt` hook change the request.
import { release, responseOf } from '../driver/bodies.js';
import type { AttemptContext } from '../types/events.js';
import { type FetchExchange, send } from './exchange.js';
import { isRequest, layInit, layRequest } from './request.js';

/** Runs the hook, then sends the request, unless the attempt was given up meanwhile. */
export async function prepare(
  exchange: FetchExchange,
  context: AttemptContext,
): Promise<Response | undefined> {
  const { call, init } = exchange;
  const { attempt, lastError, progress, signal } = context;
  const lastResult = responseOf(call.outcome, call.threw);
  let outline: Request | undefined;
  try {
    const replacement = await exchange.options.beforeAttempt?.({
      attempt,
      lastError,
      progress,
      signal,
      lastResult,
      get idempotencyKey() {
        return context.idempotencyKey;
      },
      // It has no body, which reading would use up.
      get request() {
        outline ??= new Request(exchange.address, { ...init, body: null, signal: null });
        return outline;
      },
    });
    if (!signal.aborted) {
      if (outline) init.headers = outline.headers;
      if (!isRequest(replacement)) replacement && amend(exchange, replacement);
      else if (replacement !== outline) await replace(exchange, replacement);
    }
  } catch (error) {
    if (!signal.aborted) call.stop('hookFailed', [error]);
  }
  if (exchange.consumed && !signal.aborted) return void call.stop('bodyConsumed');
  // It was left open if only the hook could tell whether the caller would get it.
  release(lastResult);
  if (!signal.aborted && !call.ending) return send(exchange, context);
}

function dropBody(exchange: FetchExchange): void {
  exchange.copy?.stop();
  exchange.copy = undefined;
  exchange.init.body = null;
}

function amend(exchange: FetchExchange, given: RequestInit): void {
  const headers = new Headers(exchange.init.headers);
  for (const [name, value] of new Headers(given.headers)) headers.set(name, value);
  if (given.body != null) dropBody(exchange);
  layInit(exchange.init, { ...given, headers });
}

async function replace(exchange: FetchExchange, replacement: Request): Promise<void> {
  const { request, init } = exchange;
  if (replacement === request) return;
  // Firefox shows no body on a request.
  const hasBody = replacement.body ?? (await replacement.clone().blob()).size;
  // One that was made from the outline has no body, and must not be sent empty.
  if (hasBody || replacement.method.toLowerCase() !== exchange.method.toLowerCase()) {
    dropBody(exchange);
  } else if (request?.url === replacement.url) {
    return layRequest(init, replacement);
  } else if (request && !exchange.copy && init.body == null) {
    const blob = await request.blob();
    if (blob.size) init.body = blob;
  }
  exchange.aim(replacement);
}
