// One call of `createFetch`: sends each attempt, and tells the engine what was sent.
import { isResponse, type Prefix } from '../driver/bodies.js';
import { Call, type CallOptions, type Exchange } from '../driver/call.js';
import { flag, readRequest } from '../driver/facts.js';
import type { Tally } from '../driver/tally.js';
import { Fact } from '../engine/codes.js';
import type { Settings } from '../engine/options.js';
import type { AttemptContext } from '../types/events.js';
import type { FetchOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';
import type { Outgoing } from './outgoing.js';
import type { Transport } from './transport.js';

function locate(url: string): URL | undefined {
  try {
    return new URL(url, globalThis.location?.href);
  } catch {
    // Reporting this is left to `fetch`, which may be a mock that takes any text.
  }
}

export class FetchExchange implements Exchange {
  readonly call: Call;
  readonly url: URL | undefined;
  readonly key: Key | undefined;
  readonly signal: AbortSignal | null | undefined;
  readonly hooked: boolean;
  readonly #options: FetchOptions;
  readonly #transport: Transport;
  #outgoing: Outgoing;
  /** The header that carries an idempotency key, if one is wanted. */
  readonly #keyHeader: string | undefined;

  constructor(
    outgoing: Outgoing,
    settings: Settings<FetchOptions>,
    tally: Tally,
    transport: Transport,
  ) {
    const { key, idempotencyKey, beforeAttempt } = settings.options;
    this.#options = settings.options;
    this.#transport = transport;
    this.#outgoing = outgoing;
    this.#keyHeader = idempotencyKey === true ? 'Idempotency-Key' : idempotencyKey || undefined;
    this.url = locate(outgoing.url);
    this.key = typeof key === 'function' ? this.url && key(this.url, outgoing.init) : key;
    this.signal = outgoing.field('signal');
    this.hooked = !!beforeAttempt;
    const attempt = (context: AttemptContext) =>
      beforeAttempt ? this.#prepare(context) : this.#send(context);
    this.call = new Call(attempt, settings as Settings<CallOptions>, tally, this);
  }

  get method(): string {
    return this.#outgoing.method;
  }

  get copy(): Prefix | undefined {
    return this.#outgoing.body.copy;
  }

  get consumed(): boolean {
    return this.#outgoing.body.consumed;
  }

  describe(): void {
    const outgoing = this.#outgoing;
    const mode = outgoing.field('mode');
    const headers = this.#keyHeader ? { 'idempotency-key': true } : outgoing.init.headers;
    readRequest({ method: this.method, redirect: outgoing.field('redirect'), mode, headers });
    flag(Fact.BodyConsumed, this.consumed && !this.hooked);
  }

  #send(context: AttemptContext): Promise<Response> {
    const outgoing = this.#outgoing;
    const header = this.#keyHeader;
    if (header && !outgoing.headers.get(header))
      outgoing.headers.set(header, context.idempotencyKey);
    // Each attempt has its own, in case a wrapper of `fetch` changes them.
    const init = { ...outgoing.init };
    if (init.headers) init.headers = new Headers(init.headers);
    const input = outgoing.body.attach(outgoing.input, init);
    if (this.call.interruptible) init.signal = context.signal;
    return this.#transport(this.#options.fetch, input, init, context);
  }

  /** Lets `beforeAttempt` change the request, then sends it. */
  async #prepare(context: AttemptContext): Promise<Response | undefined> {
    const { call } = this;
    const previous = this.#outgoing;
    const { copy } = this;
    const { attempt, lastError, progress, signal } = context;
    let request: Request | undefined;
    try {
      const replacement = await this.#options.beforeAttempt?.({
        attempt,
        lastError,
        progress,
        signal,
        lastResult: isResponse(call.outcome) ? call.outcome : undefined,
        get idempotencyKey() {
          return context.idempotencyKey;
        },
        get request() {
          request ??= previous.outline();
          return request;
        },
      });
      // The attempt was given up while the hook ran.
      if (signal.aborted) return;
      if (request) previous.init.headers = request.headers;
      if (replacement && replacement !== request)
        this.#outgoing = await previous.replace(replacement);
      if (this.copy !== copy) copy?.stop();
    } catch (error) {
      if (!signal.aborted) call.stop('hookFailed', [error]);
      return;
    }
    if (this.consumed) call.stop('bodyConsumed');
    else if (!signal.aborted) return this.#send(context);
  }
}
