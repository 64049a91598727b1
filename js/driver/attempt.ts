import type { AttemptContext } from '../types/events.js';
import { isResponse } from './bodies.js';
import { follow, pin } from './signals.js';

/** What an attempt needs of its call. */
export interface Owner {
  key(): string;
  progress(attempt: Attempt): void;
}

/** The context that `fn` receives. Its signal is made only if it is read. */
export class Attempt implements AttemptContext {
  readonly attempt: number;
  readonly lastError: unknown;
  readonly #owner: Owner;
  #controller: AbortController | undefined;
  /** What befell the attempt before its signal was read. */
  #deferred: ((controller: AbortController) => void) | undefined;

  constructor(owner: Owner, attempt: number, lastError: unknown) {
    this.#owner = owner;
    this.attempt = attempt;
    this.lastError = lastError;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      this.#deferred?.(this.#controller);
    }
    return this.#controller.signal;
  }

  get idempotencyKey(): string {
    return this.#owner.key();
  }

  get progress(): () => void {
    return () => this.#owner.progress(this);
  }

  // These are static so that `fn` does not find them on its context.

  static abort(attempt: Attempt, reason: unknown): void {
    if (attempt.#controller) attempt.#controller.abort(reason);
    else attempt.#deferred ??= (controller) => controller.abort(reason);
  }

  /** The attempt's signal goes on following `signal`, for as long as it or `result` is in use. */
  static outlive(attempt: Attempt, signal: AbortSignal, result: unknown): void {
    const controller = attempt.#controller;
    if (controller) link(controller, signal, result);
    else attempt.#deferred ??= (controller) => link(controller, signal, result);
  }
}

function link(controller: AbortController, signal: AbortSignal, result: unknown): void {
  // A signal does not keep its own controller alive, and a body may be read without its response.
  // The link also keeps `signal` alive, which may itself be following another.
  pin(controller.signal, [controller, signal]);
  pin(isResponse(result) ? result.body : result, controller);
  follow(signal, controller);
}

/** A version 4 UUID. `crypto.randomUUID` is missing from pages that are not served over HTTPS. */
export function randomKey(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx'.replace(/[xv]/g, (place, index) => {
    const digit = digits[index] as number;
    return (place === 'v' ? (digit & 3) | 8 : digit & 15).toString(16);
  });
}
