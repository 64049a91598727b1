// A request's settings, headers and body, fixed so that every attempt sends the same.
import { pin } from '../driver/signals.js';

/** What is read off a `Request` into `init`. Any `init` at all would reset the referrer's two. */
const SETTINGS = [
  'method',
  'headers',
  'signal',
  'redirect',
  'credentials',
  'referrer',
  'referrerPolicy',
] as const;

/** By shape, so that other realms' and libraries' requests count. */
export function isRequest(value: unknown): value is Request {
  return !!(value as Request | undefined)?.clone;
}

export function isStream(body: unknown): boolean {
  const stream = body as { getReader?: unknown; pipe?: unknown; [Symbol.asyncIterator]?: unknown };
  return !!(stream?.getReader ?? stream?.pipe ?? stream?.[Symbol.asyncIterator]);
}

/** A plain object stays one, which is far cheaper than `Headers`. */
export function copyHeaders(headers: HeadersInit): HeadersInit {
  return (headers as Headers)[Symbol.iterator as never] ? new Headers(headers) : { ...headers };
}

/** A body that the caller can no longer change. Strings and blobs are so already. */
function copyBody(body: BodyInit): BodyInit {
  if (ArrayBuffer.isView(body)) {
    return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice();
  }
  const tag = (body as Blob)[Symbol.toStringTag as never];
  if (tag === 'ArrayBuffer') return (body as ArrayBuffer).slice(0);
  // The form-data package's forms have the same tag, and are streams.
  if ((tag !== 'URLSearchParams' && tag !== 'FormData') || isStream(body)) return body;
  const copy = new (body.constructor as typeof FormData)();
  for (const [name, value] of body as FormData) copy.append(name, value);
  return copy;
}

function set(init: RequestInit, name: string, value: unknown): void {
  if (value === undefined) return;
  if (value && name === 'headers') value = copyHeaders(value as HeadersInit);
  if (value && name === 'body') value = copyBody(value as BodyInit);
  (init as Record<string, unknown>)[name] = value;
}

/** Lays `given` over `init`. Inherited fields count, as when a `Request` serves as the `init`. */
export function layInit(init: RequestInit, given: RequestInit | undefined): void {
  for (const name in given) set(init, name, given[name as keyof RequestInit]);
}

export function layRequest(init: RequestInit, request: Request): void {
  for (const name of SETTINGS) set(init, name, request[name]);
  // In Node, a request's signal stops following the caller's once the request is collected.
  pin(request.signal, request);
}
