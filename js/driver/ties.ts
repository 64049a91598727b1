// A call's ties to the outside: its signals, its deadline and its observer.
import type { CallObserver } from '../types/events.js';
import { Attempt } from './attempt.js';
import type { Call } from './call.js';
import { LONGEST_TIMER, now, Timer } from './clock.js';
import { type Subscription, subscribe, unsubscribe } from './signals.js';

export interface Ties {
  observer: CallObserver | undefined;
  interrupts: boolean;
  ofOptions: Subscription | undefined;
  ofRequest: Subscription | undefined;
  deadline: Timer | undefined;
}

export function tie(call: Call, requestSignal: AbortSignal | null | undefined): void {
  const { exchange, settings } = call;
  const { observer, signal, totalTimeout = Infinity } = settings.options;
  call.ties = {
    observer: observer?.(
      exchange && { origin: exchange.url?.origin ?? '', method: exchange.method },
    ),
    interrupts: !!(signal || requestSignal) || totalTimeout < Infinity,
    ofOptions: signal ? subscribe(signal, call) : undefined,
    ofRequest: requestSignal ? subscribe(requestSignal, call) : undefined,
    deadline: totalTimeout < Infinity ? limit(call, totalTimeout) : undefined,
  };
}

function limit(call: Call, totalTimeout: number): Timer {
  const expire = () => call.stop('totalTimeout');
  if (totalTimeout === 0) expire();
  return new Timer(totalTimeout, call.settings.options.unref, expire);
}

/** Undoes `tie`. The attempt whose outcome is handed over, a body or stream, can still be stopped. */
export function untie(call: Call, winner: Attempt | undefined): void {
  const { ties, exchange, outcome } = call;
  exchange?.copy?.stop();
  if (!ties) return;
  const { ofOptions, ofRequest, deadline } = ties;
  if (ofOptions) letGo(ofOptions, winner, outcome);
  if (ofRequest) letGo(ofRequest, winner, outcome);
  deadline?.clear();
  if (winner && deadline && exchange && (outcome as Response)?.body) {
    const left = Math.min(Math.max((deadline.due as number) - now(), 0), LONGEST_TIMER);
    // This kind of timer keeps no process alive.
    Attempt.outlive(winner, AbortSignal.timeout(Math.ceil(left)), outcome);
  }
}

function letGo(subscription: Subscription, winner: Attempt | undefined, outcome: unknown): void {
  if (winner) Attempt.outlive(winner, subscription.watch.signal, outcome);
  unsubscribe(subscription);
}
