// One call of `createFetch`: sends each attempt, and tells the engine what was sent.
import { Prefix } from '../driver/bodies.js';
import { Call, type CallOptions, type Exchange } from '../driver/call.js';
import { flag, readRequest } from '../driver/facts.js';
import type { Tally } from '../driver/tally.js';
import { Bound, Fact } from '../engine/codes.js';
import { engine } from '../engine/instance.js';
import type { Settings } from '../engine/options.js';
import type { AttemptContext } from '../types/events.js';
import type { FetchInput, FetchOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import { prepare } from './before-attempt.js';
import { copyHeaders, isRequest, isStream, layInit, layRequest } from './request.js';
import type { Transport } from './transport.js';

function locate(url: string): URL | undefined {
  try {
    return new URL(url, globalThis.location?.href);
  } catch {
    // Reporting this is left to `fetch`, which may be a mock that takes any text.
  }
}

export class FetchExchange implements Exchange {
  declare readonly call: Call;
  declare readonly options: FetchOptions;
  declare readonly transport: Transport;
  declare readonly url: URL | undefined;
  declare readonly key: Key | undefined;
  declare readonly signal: AbortSignal | null | undefined;
  declare readonly hooked: boolean;
  /** If the input was one. Its settings are in `init` too, and its body is not. */
  declare request: Request | undefined;
  declare address: string;
  readonly init: RequestInit = {};
  /** A copy of the `Request`'s body, made while the first attempt sends it. */
  copy: Prefix | undefined;
  sentBody: unknown;

  constructor(
    input: FetchInput,
    given: RequestInit | undefined,
    settings: Settings<FetchOptions>,
    tally: Tally,
    transport: Transport,
  ) {
    const { init } = this;
    const { key, beforeAttempt } = settings.options;
    this.options = settings.options;
    this.transport = transport;
    this.aim(input);
    layInit(init, given);
    this.url = locate(this.address);
    this.key = typeof key === 'function' ? this.url && key(this.url, init) : key;
    this.signal = init.signal;
    this.hooked = !!beforeAttempt;
    const attempt = (context: AttemptContext) => (beforeAttempt ? prepare : send)(this, context);
    this.call = new Call(attempt, settings as Settings<CallOptions>, tally, this);
  }

  aim(input: FetchInput): void {
    this.request = isRequest(input) ? input : undefined;
    this.address = `${this.request?.url ?? input}`;
    if (this.request) layRequest(this.init, this.request);
  }

  get method(): string {
    return `${this.init.method ?? 'GET'}`;
  }

  get consumed(): boolean {
    const { body } = this.init;
    return this.copy ? !this.copy.complete : body === this.sentBody && isStream(body);
  }

  describe(): void {
    const { init } = this;
    readRequest(
      { ...init, method: this.method, mode: init.mode ?? this.request?.mode },
      this.options.idempotencyKey,
    );
    flag(Fact.BodyConsumed, this.consumed && !this.hooked);
  }
}

export function send(exchange: FetchExchange, context: AttemptContext): Promise<Response> {
  const { idempotencyKey } = exchange.options;
  let { request } = exchange;
  // Each attempt has its own, in case a wrapper of `fetch` changes them.
  const init = { ...exchange.init };
  if (idempotencyKey) {
    const name = idempotencyKey === true ? 'Idempotency-Key' : idempotencyKey;
    init.headers = new Headers(init.headers);
    if (!init.headers.get(name)) init.headers.set(name, context.idempotencyKey);
  } else if (init.headers) init.headers = copyHeaders(init.headers);

  exchange.sentBody = init.body;
  if (exchange.copy) init.body = new Blob(exchange.copy.chunks);
  // Without the engine there is one attempt, and no need of a copy.
  else if (request && request.body !== null && init.body == null && engine) {
    const clone = request.clone();
    // Firefox shows no body on a request, and has none that a clone cannot repeat.
    if (!clone.body?.getReader) request = clone;
    else exchange.copy = new Prefix(clone.body, engine.bound(Bound.KeptBytes));
  }
  // Next.js answers a repeated GET from memory, failure and all, unless it has a signal.
  if (exchange.call.interruptible || context.attempt > 1) init.signal = context.signal;
  return exchange.transport(request ?? exchange.address, init, context);
}
