// A request, fixed at the time of the call.
import type { FetchInput } from '../types/options.js';
import { Body } from './body.js';

/** By shape, so that other realms' and libraries' requests count. */
export function isRequest(value: unknown): value is Request {
  return typeof (value as Request | undefined)?.clone === 'function';
}

export class Outgoing {
  readonly init: RequestInit = {};
  readonly input: string | Request;
  readonly request: Request | undefined;
  body: Body;

  constructor(input: FetchInput, given: RequestInit | undefined) {
    const init = this.init as Record<string, unknown>;
    const request = isRequest(input) ? input : undefined;
    this.request = request;
    this.input = request ?? `${input}`;
    // Any `init` would reset these.
    if (request?.referrerPolicy) init.referrerPolicy = request.referrerPolicy;
    if (request?.referrer !== undefined) init.referrer = request.referrer;
    // Inherited fields count, as when a `Request` serves as the `init`.
    for (const name in given) {
      const value = given[name as keyof RequestInit];
      if (value !== undefined && name !== 'body') init[name] = value;
    }
    const headers = this.init.headers ?? request?.headers;
    if (headers) this.init.headers = new Headers(headers);
    this.body = new Body(given?.body, request);
  }

  get url(): string {
    return this.request?.url ?? (this.input as string);
  }

  get method(): string {
    return `${this.field('method') ?? 'GET'}`;
  }

  get headers(): Headers {
    this.init.headers ??= new Headers();
    return this.init.headers as Headers;
  }

  /** A field of `init`, or else of the `Request`. */
  field<Name extends keyof RequestInit & keyof Request>(name: Name): RequestInit[Name] {
    return name in this.init ? this.init[name] : (this.request?.[name] as RequestInit[Name]);
  }

  /** The request as `beforeAttempt` sees it: all but the body, which reading would use up. */
  outline(): Request {
    return new Request(this.url, { method: this.method, headers: this.headers });
  }

  /** The request that a `beforeAttempt` hook asked for. */
  async replace(replacement: Request | RequestInit): Promise<Outgoing> {
    if (!isRequest(replacement)) {
      const { body, headers, ...rest } = replacement;
      for (const [name, value] of new Headers(headers)) this.headers.set(name, value);
      Object.assign(this.init, rest);
      if (body !== undefined) this.body = new Body(body, undefined);
      return this;
    }
    // Fields that a `Request` cannot carry, such as `dispatcher`, still apply.
    const { method, headers, ...rest } = this.init;
    const next = new Outgoing(replacement, rest);
    // One that was made from the outline has no body, and must not be sent empty.
    const empty =
      replacement.body === null || (!replacement.body && !(await replacement.clone().blob()).size);
    if (!empty || replacement.method.toLowerCase() !== this.method.toLowerCase()) return next;
    if (this.request && this.url === replacement.url) {
      this.init.headers = next.headers;
      return this;
    }
    await this.body.detach();
    next.body = this.body;
    return next;
  }
}
