// A call with random options, attempts and hooks, which keeps a record of all that befalls it.
import { AsyncLocalStorage } from 'node:async_hooks';
import { createFetch, createRetry, hedge, permanent, retryWithBackoff } from 'respite';

const context = new AsyncLocalStorage();

/** Returns a promise that resolves when the call has settled. */
export function startCall(world) {
  const call = {
    via: world.pick('retryWithBackoff', 'retryWithBackoff', 'createRetry', 'GET', 'POST', 'hedge'),
    controller: world.chance(0.6) ? world.pick(...world.controllers) : undefined,
    started: world.moment(),
    attempts: [],
    hooks: [],
    discarded: [],
    /** What its hooks threw and its fallback returned. */
    substitutes: [],
  };
  world.calls.push(call);
  call.options = { ...limits(world), ...parts(world), ...hooks(world, call) };
  const settle = (rejected) => (value) => {
    call.settled = { ...world.moment(), rejected, value };
  };
  return context.run(call, invoke, world, call).then(settle(false), settle(true));
}

function invoke(world, call) {
  const { options, via } = call;
  const signal = call.controller?.signal;
  const fn = (given) => attempt(world, call, given);
  if (via === 'retryWithBackoff') return retryWithBackoff(fn, { ...options, signal });
  if (via === 'createRetry') return createRetry(options)(fn, { signal });
  if (via === 'hedge') {
    const hedged = hedge(fn, { delay: 10, onDiscard: options.onDiscard });
    return retryWithBackoff(hedged, { ...options, signal });
  }
  const beforeAttempt = world.pick(undefined, hook(world, call, 'beforeAttempt'));
  const fetch = (_input, init) => fn(init);
  return createFetch({ ...options, fetch, beforeAttempt })('http://localhost/', {
    method: via,
    signal,
  });
}

function limits(world) {
  const sometimes = (...values) => (world.chance(0.3) ? world.pick(...values) : undefined);
  return {
    seed: world.pick(1, 2, 3, 4, 5),
    maxRetries: world.pick(0, 1, 3, 6),
    baseDelay: world.pick(0, 10, 50),
    jitter: world.pick('none', 'none', 'full'),
    backoff: sometimes(() => {
      world.meddle();
      return 10;
    }),
    attemptTimeout: sometimes(0, 10, 50),
    totalTimeout: sometimes(0, 10, 100, 500),
    retryWindow: sometimes(0, 50, 300),
  };
}

function parts(world) {
  const { breaker, budget, pacer, narrow, wide } = world.parts;
  return {
    breaker: world.chance(0.3) && breaker,
    budget: world.chance(0.3) && budget,
    pacer: world.chance(0.4) && pacer,
    limiter: world.pick(false, false, [narrow], [wide.for('all')], [narrow, wide.for('all')]),
    key: world.pick('a', 'b'),
  };
}

function hooks(world, call) {
  const sometimes = (name, answer) =>
    world.chance(0.3) ? hook(world, call, name, answer) : undefined;
  const opinion = () => world.pick(undefined, undefined, true, false, { retry: true, after: 20 });
  return {
    retryOnError: sometimes('retryOnError', opinion),
    retryOnResult: sometimes('retryOnResult', opinion),
    onRetry: sometimes('onRetry'),
    onHold: sometimes('onHold'),
    onSuccess: hook(world, call, 'onSuccess'),
    onGiveUp: hook(world, call, 'onGiveUp'),
    onDiscard: (value) => call.discarded.push(value),
    fallback: sometimes('fallback', () => substitute(call, { fallback: true })),
  };
}

function substitute(call, value) {
  call.substitutes.push(value);
  return value;
}

/** A hook that may re-enter the library, take its time and throw. */
function hook(world, call, name, answer = () => {}) {
  return (event) => {
    const record = { name, event, ...world.moment(), context: context.getStore() };
    call.hooks.push(record);
    const finish = () => {
      world.meddle();
      if (world.chance(0.08)) throw substitute(call, new Error(name));
      record.answer = answer();
      return record.answer;
    };
    return world.chance(0.5) ? finish() : world.pause().then(finish);
  };
}

/** An attempt that may end at once, late or only when aborted, and in any way. */
function attempt(world, call, given) {
  const record = { ...world.moment(), context: context.getStore(), number: given.attempt };
  call.attempts.push(record);
  given.signal?.addEventListener('abort', () => {
    record.aborted ??= world.moment();
    world.meddle();
  });
  if (given.signal?.aborted) record.aborted = world.moment();
  const finish = () => {
    world.meddle();
    record.ended = world.moment();
    return outcome(world, call, record);
  };
  if (world.chance(0.2)) return finish();
  if (given.progress && world.chance(0.1)) {
    record.progressed = true;
    world.pause().then(given.progress);
  }
  if (world.chance(0.85)) return world.pause().then(finish);
  const aborted = new Promise((resolve) => given.signal?.addEventListener('abort', resolve));
  return Promise.race([aborted, world.pause([3000])]).then(() => {
    given.signal?.throwIfAborted();
    return finish();
  });
}

function outcome(world, call, record) {
  const fetches = call.via === 'GET' || call.via === 'POST';
  if (world.chance(0.45)) {
    record.threw = true;
    record.value = world.pick(
      new Error('failed'),
      new TypeError('fetch failed'),
      'text',
      undefined,
    );
    throw world.chance(0.1) ? permanent(record.value) : record.value;
  }
  record.value = fetches || world.chance(0.5) ? response(world, record) : {};
  return record.value;
}

/** Its body never ends, so only cancelling it would free a connection. */
function response(world, record) {
  const status = world.pick(200, 200, 404, 429, 503, 503);
  const headers = status === 429 && world.chance(0.5) ? { 'retry-after': '0.05' } : {};
  const body = new ReadableStream({
    cancel() {
      record.released = true;
    },
  });
  return new Response(body, { status, headers });
}
