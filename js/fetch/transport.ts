// Finding the `fetch` to send with, even if the global one is now ours or a wrapper around ours.
import type { AttemptContext } from '../types/events.js';

type Send = typeof fetch;

export type Transport = (
  input: string | Request,
  init: RequestInit,
  context: AttemptContext,
) => Promise<Response>;

/** For each of our functions, the global `fetch` that was there before it. */
const originals = /* @__PURE__ */ new WeakMap<object, Send>();

/** An attempt that went to a replaced global is known by its signal, or by not having returned yet. */
const passing = /* @__PURE__ */ new WeakSet<object>();
let sending = false;

export function globalFetch(): Send {
  return originals.get(globalThis.fetch) ?? globalThis.fetch;
}

/** Whether this request is an attempt of ours that has come round again through the global `fetch`. */
export function hasComeRound(init: RequestInit | undefined): boolean {
  return sending || passing.has(init?.signal as object);
}

/** How `retrying` sends, when it is given no `fetch` of its own. */
export function globalTransport(retrying: Send, original: Send): Transport {
  let installed = false;
  originals.set(retrying, original);
  // If it has been made the global, whatever takes its place later sits in front of it.
  Promise.resolve().then(() => {
    installed = globalThis.fetch === retrying;
  });
  return (input, init, context) => {
    const send = installed ? original : globalFetch();
    if (send !== original) {
      init.signal = context.signal;
      passing.add(init.signal);
      sending = true;
    }
    try {
      return send(input, init);
    } finally {
      sending = false;
    }
  };
}
