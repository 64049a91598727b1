// A request's body, fixed at the time of the call so that every attempt sends the same.
import { Prefix } from '../driver/bodies.js';
import { isObject } from '../driver/signals.js';
import { Bound } from '../engine/codes.js';
import { engine } from '../engine/instance.js';

/** A body that the caller can no longer change. Strings and blobs are so already. */
function snapshot(body: BodyInit): BodyInit {
  if (ArrayBuffer.isView(body))
    return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice();
  const tag = (body as Blob)[Symbol.toStringTag as never];
  if (tag === 'ArrayBuffer') return (body as ArrayBuffer).slice(0);
  if (tag !== 'URLSearchParams' && tag !== 'FormData') return body;
  const copy = new (body.constructor as typeof FormData)();
  for (const [name, value] of body as FormData) copy.append(name, value);
  return copy;
}

function isStream(body: unknown): boolean {
  return isObject(body) && ('getReader' in body || Symbol.asyncIterator in body || 'pipe' in body);
}

export class Body {
  /** A copy of a `Request`'s body, made while the first attempt sends it. */
  copy: Prefix | undefined;
  #given: BodyInit | undefined;
  readonly #request: Request | undefined;
  #sent = false;

  /** The body of `init` if it has one, and else the request's. */
  constructor(given: BodyInit | null | undefined, request: Request | undefined) {
    if (given != null) this.#given = snapshot(given);
    else if (request?.body !== null) this.#request = request;
  }

  /** Whether sending again would send an empty or a cut body. */
  get consumed(): boolean {
    return this.#sent && (this.copy ? !this.copy.complete : isStream(this.#given));
  }

  /** Takes the body out of its `Request`, so that it can go with another. */
  async detach(): Promise<void> {
    if (this.#request && !this.copy) this.#given = await this.#request.blob();
  }

  /** Puts the body into one attempt's arguments. */
  attach(input: string | Request, init: RequestInit): string | Request {
    const request = this.#request;
    this.#sent = true;
    if (this.copy) init.body = new Blob(this.copy.chunks);
    else if (this.#given !== undefined) init.body = this.#given;
    // Firefox shows no body on a request, and has none that a clone cannot repeat.
    else if (request && !request.body?.getReader) return request.clone();
    // Without the engine there is one attempt, and no need of a copy.
    else if (request && engine)
      this.copy = new Prefix(request.clone().body as ReadableStream, engine.bound(Bound.KeptBytes));
    return input;
  }
}
