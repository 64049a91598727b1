// One real call through createFetch, written down as it happens.
import { type CircuitBreaker, createFetch, type Kind, type StopReason } from 'respite';
import { backoffOf } from '../policy.js';
import type { Settings } from '../settings.js';
import { type Answer, respond } from './endpoint.js';

export const attemptTimeout = 2000;

/** Times count from the start of the call. */
export interface LiveAttempt {
  start: number;
  answer: Answer;
  end?: number;
  kind?: Kind | undefined;
  delay?: number;
}

export interface LiveCall {
  attempts: LiveAttempt[];
  now(): number;
  abort(): void;
  end?: number;
  stopReason?: StopReason | undefined;
}

/** `current` is read for each attempt, so the endpoint can change during the call. */
export function startCall(current: () => Settings, breaker: CircuitBreaker, changed: () => void) {
  const began = performance.now();
  const controller = new AbortController();
  const call: LiveCall = {
    attempts: [],
    now: () => call.end ?? performance.now() - began,
    abort: () => controller.abort(),
  };

  function finishAttempt(facts: Partial<LiveAttempt>) {
    const attempt = call.attempts.at(-1);
    if (attempt && attempt.end === undefined) Object.assign(attempt, { end: call.now() }, facts);
    changed();
  }

  const api = createFetch({
    ...backoffOf(current()),
    attemptTimeout,
    breaker,
    fetch(_url: string, init: RequestInit) {
      const settings = current();
      const answer = call.attempts.length >= settings.recoverAfter ? '200' : settings.answer;
      call.attempts.push({ start: call.now(), answer });
      changed();
      return respond(answer, init.signal);
    },
    onRetry: ({ kind, delay }) => finishAttempt({ kind, delay }),
    onSuccess() {
      call.end = call.now();
      finishAttempt({});
    },
    onGiveUp({ kind, stopReason }) {
      call.end = call.now();
      call.stopReason = stopReason;
      finishAttempt({ kind: stopReason === 'aborted' ? 'cancelled' : kind });
    },
  });
  // The hooks have shown whatever this rejects with.
  api('https://api.example/orders', { signal: controller.signal }).catch(() => {});
  return call;
}
