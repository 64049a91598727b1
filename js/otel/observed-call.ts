// The spans and measurements of one call. Errors' messages stay out of them: URLs and tokens live there.
import {
  type Attributes,
  type Context,
  context,
  type Span,
  SpanStatusCode,
  type Tracer,
  trace,
} from '@opentelemetry/api';
import type { CallObserver, Observer, RetryEvent } from '../types/events.js';
import type { Instruments } from './instruments.js';

type Request = Parameters<Observer>[0];

/** The methods that the semantic conventions know. Any other is `_OTHER`, to bound cardinality. */
const KNOWN_METHOD = /^(CONNECT|DELETE|GET|HEAD|OPTIONS|PATCH|POST|PUT|QUERY|TRACE)$/;

export class ObservedCall implements CallObserver {
  readonly #tracer: Tracer;
  readonly #instruments: Instruments;
  /** On every metric. */
  readonly #common: Attributes;
  /** On every span. */
  readonly #attributes: Attributes;
  readonly #isHttp: boolean;
  readonly #name: string;
  readonly #span: Span;
  readonly #context: Context;
  #attempt: Span | undefined;

  constructor(
    tracer: Tracer,
    instruments: Instruments,
    name: string | undefined,
    common: Attributes,
    request: Request,
  ) {
    this.#tracer = tracer;
    this.#instruments = instruments;
    this.#common = common;
    this.#attributes = { ...common, ...(request && describe(request)) };
    this.#isHttp = !!request;
    this.#name = name ?? 'respite';
    this.#span = tracer.startSpan(`${this.#name} call`, { attributes: this.#attributes });
    this.#context = trace.setSpan(context.active(), this.#span);
  }

  around<Value>(run: () => Value, attempt: number): Value {
    const attributes: Attributes = { ...this.#attributes, 'respite.attempt': attempt };
    if (this.#isHttp && attempt > 1) attributes['http.request.resend_count'] = attempt - 1;
    this.#instruments.attempts.add(1, this.#common);
    this.#attempt = this.#tracer.startSpan(`${this.#name} attempt`, { attributes }, this.#context);
    return context.with(trace.setSpan(this.#context, this.#attempt), run);
  }

  onRetry(event: RetryEvent): void {
    const attributes = { ...this.#common, 'respite.kind': event.kind };
    const delay = (event.delay as number) / 1000;
    this.#instruments.retries.add(1, attributes);
    this.#instruments.delay.record(delay, attributes);
    this.#attempt?.setAttribute('respite.retry.delay', delay);
    this.#endAttempt(event, errorType(event));
  }

  onHold({ attempt }: RetryEvent): void {
    this.#instruments.holds.add(1, { ...this.#common, 'respite.retry': attempt > 0 });
    this.#span.addEvent('respite.hold', { 'respite.attempt': attempt + 1 });
  }

  onSuccess(event: RetryEvent): void {
    this.#end(event, { 'respite.outcome': 'success' }, undefined);
  }

  onGiveUp(event: RetryEvent): void {
    const { stopReason, kind } = event;
    // By the conventions, a deliberate cancellation is no error.
    const cancelled = stopReason === 'aborted' || kind === 'cancelled';
    const outcome = {
      'respite.outcome': cancelled ? 'cancelled' : 'failure',
      'respite.stop_reason': stopReason,
    };
    this.#end(event, outcome, cancelled ? undefined : errorType(event));
  }

  #end(event: RetryEvent, outcome: Attributes, error: string | undefined): void {
    const attributes = { ...this.#common, ...outcome, ...(error && { 'error.type': error }) };
    this.#instruments.calls.add(1, attributes);
    this.#instruments.duration.record(event.elapsed / 1000, attributes);
    this.#endAttempt(event, error);
    this.#span.setAttributes({ ...outcome, 'respite.attempts': event.attempt });
    finish(this.#span, error);
  }

  #endAttempt(event: RetryEvent, error: string | undefined): void {
    const span = this.#attempt;
    if (!span) return;
    const failure = lastFailure(event);
    const answered = this.#isHttp && !event.stopReason ? (event.result as Response) : undefined;
    span.setAttributes({
      'respite.kind': failure?.kind,
      'http.response.status_code': failure?.status ?? answered?.status,
    });
    finish(span, error);
    this.#attempt = undefined;
  }
}

function finish(span: Span, error: string | undefined): void {
  if (error) span.setAttribute('error.type', error).setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

/** How the latest attempt failed, unless it succeeded or was cut short. */
function lastFailure({ history, attempt }: RetryEvent) {
  const entry = history.at(-1);
  return entry?.attempt === attempt ? entry : undefined;
}

function errorType(event: RetryEvent): string {
  const failure = lastFailure(event);
  return `${failure?.status ?? failure?.kind ?? event.stopReason}`;
}

function describe({ origin, method }: NonNullable<Request>): Attributes {
  const name = method.toUpperCase();
  const attributes = { 'http.request.method': KNOWN_METHOD.test(name) ? name : '_OTHER' };
  // A `data:` URL has no origin, and nor has one that could not be parsed.
  if (!origin.startsWith('http')) return attributes;
  const { protocol, hostname, port } = new URL(origin);
  return {
    ...attributes,
    'url.scheme': protocol.slice(0, -1),
    'server.address': hostname.replace(/^\[|\]$/g, ''),
    'server.port': Number(port || (protocol === 'https:' ? 443 : 80)),
  };
}
