// From an attempt's outcome to the engine's decision.
import { Bound, Detail, Fact, Glance, Step } from '../engine/codes.js';
import { engine, kinds } from '../engine/instance.js';
import { Permanent, TimeoutError } from '../errors.js';
import type { Judge, Kind } from '../types/events.js';
import { isResponse, Prefix, responseOf } from './bodies.js';
import type { Call } from './call.js';
import { now } from './clock.js';
import { customDelay } from './custom-delay.js';
import { eventOf, remember } from './events.js';
import { examine, flag, text } from './facts.js';
import { consult, type Ruling } from './hooks.js';
import { abandon, Phase } from './run.js';
import { answer, begin, refuse, stepped } from './seats.js';
import { pin } from './signals.js';
import { race, sleep } from './waits.js';

/** Whether the attempt succeeded in a way that needs no closer look. */
export function isPlainSuccess({ phase, threw, outcome, settings }: Call): boolean {
  if (phase !== Phase.Ended || threw) return false;
  const { options } = settings;
  const needsVerdict =
    options.retryOnResult ||
    (isResponse(outcome) &&
      (options.retryStatuses || options.limiter || engine?.glance(outcome.status) !== Glance.Fine));
  return !needsVerdict || !engine;
}

/** Finds the attempt's response, and starts on what must be read before a verdict. */
export function inspect(call: Call) {
  if (call.phase === Phase.Expired) {
    call.threw = true;
    call.outcome = new TimeoutError('respite: attemptTimeout ran out');
    abandon(call, call.outcome);
  }
  const response = engine && responseOf(call.outcome, call.threw);
  const glance = response ? engine.glance(response.status) : Glance.Fine;
  const peek = glance === Glance.ReadBody ? peekAt(response as Response) : undefined;
  const copy = call.threw || glance ? call.exchange?.copy : undefined;
  return { response, peek, reading: (peek || copy) && finishReading(call, [peek, copy]) };
}

/** Starts reading an error body that the verdict may depend on. */
function peekAt(response: Response): Prefix | undefined {
  if (!response.body?.getReader || response.bodyUsed || response.body.locked) return;
  const clone = response.clone();
  // Some versions of Node cancel a response's body when its clone is collected.
  pin(response, clone);
  return new Prefix(clone.body as ReadableStream, engine.bound(Bound.PeekBytes));
}

async function finishReading(call: Call, prefixes: (Prefix | undefined)[]): Promise<void> {
  const done = Promise.all(prefixes.map((prefix) => prefix?.done));
  await sleep(call, engine.bound(Bound.PeekTime), done);
  for (const prefix of prefixes) prefix?.stop();
}

/** Has the engine classify the attempt. */
export function observe(call: Call, peek: Prefix | undefined): void {
  const id = begin(call);
  examine(call.threw, call.outcome, !!call.exchange);
  call.exchange?.describe();
  flag(Fact.Expired, call.phase === Phase.Expired);
  flag(Fact.OwnKey, call.idempotencyKey);
  if (peek) text(Fact.Body, peek.chunks.map((chunk) => String.fromCharCode(...chunk)).join(''));
  engine.observe(id);
  call.label = undefined;
}

export function consultJudges(call: Call): Promise<Ruling | undefined> | undefined {
  const { retryOnError, retryOnResult } = call.settings.options;
  const judges = call.threw ? retryOnError : retryOnResult;
  if (!judges || call.outcome instanceof Permanent) return;
  const event = eventOf(call);
  event.kind = kinds[engine.detail(call.id, Detail.Kind)];
  return race(call, consult(judges as Judge<unknown>, event, call));
}

/** The wait before the next attempt. It is -1 if this one succeeded, or if the call is now ending. */
export function decide(call: Call, ruling: Ruling | undefined): number {
  const { id } = call;
  const time = now();
  const retry = ruling ? +ruling.retry : -1;
  const ruledKind = ruling ? kinds.indexOf(ruling.kind as Kind) : -1;
  const after = ruling?.after ?? -1;
  let step = engine.decide(id, time, retry, ruledKind, after, -1);
  const kind = engine.detail(id, Detail.Kind);
  if (step === Step.AskDelay) {
    const delay = customDelay(call.settings.options, kinds[kind], answer(call));
    step = engine.decide(id, time, retry, ruledKind, after, delay);
  }
  if (step === Step.Go) return -1;
  const delay = step === Step.Wait ? answer(call) : -1;
  refuse(call, step);
  remember(call, [
    call.attempts,
    kind,
    engine.detail(id, Detail.Status),
    time - call.started,
    delay,
  ]);
  call.pending = undefined;
  call.label = ruling?.label;
  stepped(call, time);
  return delay;
}
