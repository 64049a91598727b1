// No request with a side effect is delivered twice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFetch, ensureOk, failureInfo, retryWithBackoff } from 'respite';
import { refusing, reset, serve } from '../support/server.js';
import { never, quick, rejection, script, virtualClock } from './helpers.js';

const payment = { method: 'POST', body: 'amount=100' };
const settled = (promise) => promise.catch((error) => error);
const keysOf = (requests, name = 'idempotency-key') => requests.map(({ headers }) => headers[name]);

/** How many times a request arrives at a server whose first reply is `first`. */
async function deliveries(t, first, init, options) {
  const { url, requests } = await serve(t, first, 200);
  await settled(createFetch({ ...quick, ...options })(url, init));
  return requests.length;
}

for (const [name, first] of Object.entries({
  'a reset': reset,
  'a clean close': (_, response) => void response.socket.end(),
  'a reply that is no HTTP': (_, response) => void response.socket.end('nonsense\r\n\r\n'),
  'a 500': 500,
  'a 502': 502,
  'a 504': 504,
  'a 503 with Retry-After': { status: 503, headers: { 'retry-after': '0' } },
  'a 403 with Retry-After': { status: 403, headers: { 'retry-after': '0' } },
})) {
  test(`after ${name}, a GET is repeated and a POST is not`, async (t) => {
    assert.equal(await deliveries(t, first), 2);
    for (const make of [
      (url) => [url, payment],
      (url) => [new Request(url, payment)],
      (url) => [new Request(url), payment],
    ]) {
      const { url, requests } = await serve(t, first, 200);
      const outcome = await settled(createFetch(quick)(...make(url)));
      assert.deepEqual([requests.length, failureInfo(outcome).stopReason], [1, 'unsafe']);
    }
  });
}

test('a POST that timed out is not repeated, whatever failed before', async (t) => {
  const fetch = script(() => new Response(null, { status: 429 }), never);
  const error = await virtualClock(t).settle(
    rejection(createFetch({ fetch, attemptTimeout: 50 })('http://127.0.0.1/', payment)),
  );
  assert.deepEqual(
    [error.name, failureInfo(error).stopReason, fetch.calls.length],
    ['TimeoutError', 'unsafe', 2],
  );
});

test('a POST is repeated when the server says that it was not applied', async (t) => {
  const told = (name) => ({ status: 500, headers: { [name]: 'true' } });
  for (const first of [408, 425, 429, told('x-should-retry'), told('stripe-should-retry')])
    assert.equal(await deliveries(t, first, payment), 2);
});

test('a should-retry header on a success repeats nothing', async (t) => {
  const first = { status: 200, headers: { 'x-should-retry': 'true' } };
  assert.equal(await deliveries(t, first, payment, { retryOnResult: () => {} }), 1);
});

test('methods are told apart in any case', async (t) => {
  t.mock.method(process, 'emitWarning', () => {});
  for (const method of ['GET', 'head', 'OPTIONS', 'put', 'Delete', 'QUERY'])
    assert.equal(await deliveries(t, 503, { method }), 2, method);
  for (const method of ['post', 'PATCH', 'LOCK'])
    assert.equal(await deliveries(t, 503, { method }), 1, method);
  // Node's server refuses these, which its fetch leaves in lower case.
  for (const [method, attempts] of [
    ['patch', 1],
    ['query', 2],
    ['getaway', 1],
  ]) {
    const fetch = script(() => new Response(null, { status: 503 }));
    await createFetch({ ...quick, maxRetries: 1, fetch })('http://127.0.0.1/', { method });
    assert.equal(fetch.calls.length, attempts, method);
  }
});

test('a POST whose redirect ends in a 429 or a refusal is not repeated', async (t) => {
  const throttling = await serve(t, { status: 429, headers: { 'x-should-retry': 'true' } });
  for (const location of [throttling.url, await refusing(t)]) {
    for (const status of [302, 303, 307])
      assert.equal(await deliveries(t, { status, headers: { location } }, payment), 1);
  }
});

test('a refused POST is repeated only where redirects are off', async (t) => {
  const url = await refusing(t);
  const api = createFetch({ ...quick, maxRetries: 2 });
  for (const [redirect, attempts] of [
    [undefined, 1],
    ['follow', 1],
    ['manual', 3],
    ['error', 3],
  ]) {
    const init = { ...payment, redirect };
    for (const parameters of [[url, init], [new Request(url, init)]])
      assert.equal(failureInfo(await rejection(api(...parameters))).attempts, attempts);
  }
  assert.equal(await deliveries(t, reset, { ...payment, redirect: 'manual' }), 1);
});

test('an Idempotency-Key makes a POST safe, unless it is blank or will be dropped', async (t) => {
  for (const headers of [
    { 'Idempotency-Key': 'k' },
    new Headers({ 'idempotency-key': 'k' }),
    [['IDEMPOTENCY-KEY', 'k']],
  ])
    assert.equal(await deliveries(t, reset, { ...payment, headers }), 2);
  for (const key of ['', ' ', undefined, null])
    assert.equal(
      await deliveries(t, reset, { ...payment, headers: { 'Idempotency-Key': key } }),
      1,
      `key ${key}`,
    );
  assert.equal(
    await deliveries(t, reset, { ...payment, mode: 'no-cors' }, { idempotencyKey: true }),
    1,
  );
});

test("a Request's key does not count when init replaces its headers", async (t) => {
  const { url, requests } = await serve(t, 503, 200);
  await createFetch(quick)(new Request(url, { ...payment, headers: { 'idempotency-key': 'k' } }), {
    headers: {},
  });
  assert.deepEqual(keysOf(requests), [undefined]);
});

test('idempotencyKey gives each call one key for all its attempts', async (t) => {
  const { url, requests } = await serve(t, reset, 409, 200, 503, 200);
  const api = createFetch({ ...quick, idempotencyKey: true });
  const init = { ...payment, headers: new Headers() };
  await api(url, init);
  await api(url, init);
  const [first, , , second] = keysOf(requests);
  assert.deepEqual(keysOf(requests), [first, first, first, second, second]);
  assert.ok(first && second && first !== second);
});

test("idempotencyKey may name the header, and leaves the caller's own key alone", async (t) => {
  const named = await serve(t, 503, 200);
  await createFetch({ ...quick, idempotencyKey: 'X-Request-Key' })(named.url, payment);
  assert.deepEqual(keysOf(named.requests), [undefined, undefined]);
  assert.match(keysOf(named.requests, 'x-request-key').join(), /^([\w-]{36}),\1$/);

  const own = await serve(t, 503, 409, 200);
  const response = await createFetch({ ...quick, idempotencyKey: true })(own.url, {
    ...payment,
    headers: { 'Idempotency-Key': 'mine' },
  });
  assert.deepEqual([response.status, keysOf(own.requests)], [409, ['mine', 'mine']]);
});

test('idempotent and idempotentMethods declare what is safe', async (t) => {
  assert.equal(await deliveries(t, 503, payment, { idempotent: true }), 2);
  assert.equal(await deliveries(t, 503, {}, { idempotent: false }), 1);
  assert.equal(await deliveries(t, 503, payment, { idempotentMethods: ['post'] }), 2);
  assert.equal(await deliveries(t, 503, { method: 'PUT' }, { idempotentMethods: ['GET'] }), 1);
});

test("a judge's yes overrides the rule; retryStatuses and a judge's silence do not", async (t) => {
  assert.equal(await deliveries(t, 503, payment, { retryOnResult: ({ result }) => !result.ok }), 2);
  assert.equal(await deliveries(t, reset, payment, { retryOnError: () => true }), 2);
  assert.equal(await deliveries(t, 503, payment, { retryOnResult: () => false }), 1);
  assert.equal(await deliveries(t, 503, payment, { retryStatuses: [503] }), 1);
});

test('the rule follows the request that beforeAttempt really sent', async (t) => {
  assert.equal(await deliveries(t, 503, {}, { beforeAttempt: () => payment }), 1);
  assert.equal(
    await deliveries(t, 503, {}, { beforeAttempt: ({ request }) => new Request(request, payment) }),
    1,
  );
  const { url, requests } = await serve(t, 503, 200);
  await createFetch({ ...quick, beforeAttempt: () => ({ method: undefined }) })(
    new Request(url, payment),
  );
  assert.deepEqual(
    requests.map(({ method }) => method),
    ['POST'],
  );
});

test('an outer retry does not repeat what createFetch found unsafe, unless told that it may', async (t) => {
  for (const first of [reset, 503]) {
    for (const check of [(response) => response, ensureOk]) {
      for (const [idempotent, expected] of [
        [undefined, 1],
        [true, 2],
      ]) {
        const { url, requests } = await serve(t, first, 200);
        await settled(
          retryWithBackoff(async () => check(await createFetch()(url, payment)), {
            ...quick,
            idempotent,
          }),
        );
        assert.equal(requests.length, expected);
      }
    }
  }
});
