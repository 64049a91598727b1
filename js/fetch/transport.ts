// Finding the `fetch` to send with, even if the global one is now ours or a wrapper around ours.
import type { AttemptContext } from '../types/events.js';
import type { FetchOptions } from '../types/options.js';

type Send = typeof fetch;

export type Transport = (
  custom: FetchOptions['fetch'],
  input: string | Request,
  init: RequestInit,
  context: AttemptContext,
) => Promise<Response>;

/** For each of our functions, the global `fetch` that was there before it. */
export const originals = /* @__PURE__ */ new WeakMap<object, Send>();

/** An attempt that went to a replaced global is known by its signal, which any wrapper passes on. */
const passing = /* @__PURE__ */ new WeakSet<object>();
let sending = false;

export function globalFetch(): Send {
  return originals.get(globalThis.fetch) ?? globalThis.fetch;
}

/** Whether this request is an attempt of ours that has come round again through the global `fetch`. */
export function hasComeRound(init: RequestInit | undefined): boolean {
  return sending || passing.has(init?.signal as object);
}

export function createTransport(original: Send): Transport {
  return (custom, input, init, context) => {
    const send = (custom as Send | undefined) ?? globalFetch();
    if (custom || send === original) return send(input, init);
    init.signal = context.signal;
    passing.add(init.signal);
    sending = true;
    try {
      return send(input, init);
    } finally {
      sending = false;
    }
  };
}
