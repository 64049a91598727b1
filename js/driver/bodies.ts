// Recognising responses, reading the start of a body, and letting one go.
import { notify } from './hooks.js';
import { isObject } from './signals.js';

export function ignore(): void {}

/** By shape, so that other realms' and libraries' responses count. */
export function isResponse(value: unknown): value is Response {
  const response = value as Response;
  try {
    return (
      isObject(value) &&
      typeof response.status === 'number' &&
      typeof response.ok === 'boolean' &&
      typeof response.headers.get === 'function'
    );
  } catch {
    return false;
  }
}

/** The response that an attempt returned, or that its error carries. */
export function responseOf(outcome: unknown, threw: boolean): Response | undefined {
  if (isResponse(outcome)) return outcome;
  try {
    return threw ? responseOf((outcome as { response?: unknown })?.response, false) : undefined;
  } catch {
    // A getter threw.
  }
}

/** Frees a response's connection without waiting for its body. One that is being read is left alone. */
export async function release(response: Response | undefined): Promise<void> {
  try {
    // node-fetch's bodies are Node streams.
    const body = response?.body as ReadableStream & { destroy(): void };
    if (body?.cancel) await body.cancel();
    else if (!response?.bodyUsed) body?.destroy();
  } catch {
    // It is being read, has failed, or is a test double's.
  }
}

/** Disposes of whatever an abandoned attempt still produces. */
export function discard<Result>(
  pending: Promise<Result>,
  onDiscard?: (value: Result) => unknown,
): void {
  pending.then(
    (value) => {
      if (onDiscard) notify(onDiscard, value);
      release(responseOf(value, false));
    },
    (error) => release(responseOf(error, true)),
  );
}

/** Reads a stream from its start, up to a limit. */
export class Prefix {
  readonly chunks: Uint8Array<ArrayBuffer>[] = [];
  /** The chunks are the whole stream. */
  complete = false;
  /** Settles, without rejecting, when there is no more to read. */
  readonly done: Promise<void>;
  readonly #reader: ReadableStreamDefaultReader;
  #stopped = false;

  constructor(stream: ReadableStream, limit: number) {
    this.#reader = stream.getReader();
    this.done = this.#read(limit).catch(ignore);
  }

  stop(): void {
    this.#stopped = true;
    // Cancelling one branch of a cloned body settles only when the other ends, so it is not awaited.
    this.#reader.cancel().catch(ignore);
  }

  async #read(room: number): Promise<void> {
    while (room >= 0) {
      const { done, value } = await this.#reader.read();
      if (done) {
        this.complete = !this.#stopped;
        return;
      }
      // A copy, because a producer may fill the same buffer again.
      this.chunks.push(new Uint8Array(value.subarray(0, room)));
      room -= value.length || 1;
    }
    this.stop();
  }
}
