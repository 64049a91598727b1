import assert from 'node:assert/strict';
import { test } from 'node:test';
import nodeFetch from 'node-fetch';
import { createFetch, failureInfo, presets, rateLimiter } from 'respite';
import { Agent, fetch as undiciFetch } from 'undici';
import { hang, refusing, reset, serve } from '../support/server.js';
import { assertBetween, quick, rejection, reply, script, turn, virtualClock } from './helpers.js';

const nowhere = 'http://127.0.0.1/';

test('with no options it gets a call through a failing server', async (t) => {
  const { url, requests } = await serve(t, reset, 503, { status: 200, body: 'hello' });
  const response = await createFetch()(`${url}/greeting`);
  assert.deepEqual(
    [await response.text(), response.url, requests.length],
    ['hello', `${url}/greeting`, 3],
  );
});

test('the defaults retry a lone failure within about 100 ms, and outlast a 30 s outage', async (t) => {
  const clock = virtualClock(t);
  for (let seed = 0; seed < 50; seed++) {
    const start = clock.now;
    const fetch = script(() => reply(clock.now - start < 30_000 ? 503 : 200)());
    assert.equal((await clock.settle(createFetch({ fetch, seed })(nowhere))).status, 200);
    assertBetween(fetch.times[1] - start, 0, 150);
  }
});

test('it resolves with the last response, readable, and never throws for a status', async (t) => {
  for (const [status, attempts] of [
    [503, 3],
    [429, 3],
    [404, 1],
    [403, 1],
  ]) {
    const { url, requests } = await serve(t, () => ({ status, body: `try ${requests.length}` }));
    const response = await createFetch({ ...quick, maxRetries: 2 })(url);
    assert.deepEqual([response.status, await response.text()], [status, `try ${attempts}`]);
  }
});

test("it rejects with fetch's own last error", async (t) => {
  const error = await rejection(createFetch({ ...quick, maxRetries: 2 })(await refusing(t)));
  assert.deepEqual(
    [error.name, error.cause.code, failureInfo(error).attempts],
    ['TypeError', 'ECONNREFUSED', 3],
  );
});

test('input may be a string, a URL, a Request or anything that fetch would make a string of', async (t) => {
  const { url, requests } = await serve(t, () => (requests.length % 2 ? 503 : 200));
  const address = `${url}/a?b=c`;
  for (const input of [
    address,
    new URL(address),
    new Request(address),
    { toString: () => address },
  ])
    assert.equal((await createFetch(quick)(input, null)).status, 200);
  assert.deepEqual(
    requests.map(({ url }) => url),
    Array(8).fill('/a?b=c'),
  );
});

test('bad arguments reject as they do in fetch, with no retry', async (t) => {
  const { url, requests } = await serve(t, 200);
  const used = new Request(url, { method: 'PUT', body: 'once' });
  await used.text();
  for (const parameters of [
    [],
    ['no scheme'],
    [Symbol()],
    [used],
    [url, { body: 'on a GET' }],
    [url, { method: 'CONNECT' }],
    [url, { headers: { 'bad name': 'x' } }],
    [url, { headers: 'text' }],
    [url, { headers: [['lone']] }],
    [url, { signal: {} }],
  ]) {
    const api = createFetch(quick);
    await assert.rejects(fetch(...parameters), TypeError);
    await assert.rejects(api(...parameters), TypeError);
    assert.equal(api.stats().retries, 0);
  }
  assert.equal(requests.length, 0);
});

test('every attempt looks on the wire as plain fetch does, with no header added', async (t) => {
  const put = { method: 'PUT', body: 'text', headers: { 'x-one': '1' } };
  for (const make of [
    (url) => [url],
    (url) => [url, put],
    (url) => [
      url,
      {
        headers: [
          ['x-one', '1'],
          ['x-one', '2'],
        ],
      },
    ],
    (url) => [url, { headers: new Map([['x-one', '1']]) }],
    (url) => [url, Object.create(put)],
    (url) => [url, new Request(url, { method: 'DELETE', headers: put.headers })],
    (url) => [new Request(url, put)],
    (url) => [new Request(url, put), { headers: { 'x-two': '2' }, method: undefined, body: null }],
    (url) => [new Request(url, put), { body: 'other' }],
    (url) => [new Request(url, { cache: 'no-store' })],
  ]) {
    const { url, requests } = await serve(t, 200, 503, 200);
    await fetch(...make(url));
    await createFetch(quick)(...make(url));
    const [plain, ...ours] = requests.map(({ method, headers, body }) => ({
      method,
      headers,
      body,
    }));
    assert.deepEqual(ours, [plain, plain], `${make}`);
  }
});

test("a Request's referrer is kept, which any init would reset", async (t) => {
  const { url, requests } = await serve(t, 503, 200);
  await createFetch(quick)(new Request(url, { referrer: `${url}/from`, referrerPolicy: 'origin' }));
  assert.deepEqual(
    requests.map(({ headers }) => headers.referer),
    [`${url}/`, `${url}/`],
  );
});

test('a retry has a signal, without which Next.js would answer it from memory', async () => {
  const signals = [];
  const fetch = async (_, { signal }) => reply(signals.push(signal) > 1 ? 200 : 503)();
  await createFetch({ ...quick, fetch })(nowhere);
  assert.deepEqual(
    signals.map((signal) => signal?.aborted),
    [undefined, false],
  );
});

test('changing the URL, init or headers after the call changes no attempt', async (t) => {
  for (const headers of [{ 'x-id': '1' }, new Headers({ 'x-id': '1' }), [['x-id', '1']]]) {
    const { url, requests } = await serve(t, 503, 200);
    const [address, init] = [new URL(`${url}/first`), { headers }];
    const call = createFetch(quick)(address, init);
    address.pathname = '/second';
    init.method = 'DELETE';
    if (headers instanceof Headers) headers.set('x-id', '2');
    else if (Array.isArray(headers)) headers[0][1] = '2';
    else headers['x-id'] = '2';
    await call;
    assert.deepEqual(
      requests.map(({ method, url, headers }) => `${method} ${url} ${headers['x-id']}`),
      Array(2).fill('GET /first 1'),
    );
  }
});

test("the caller's init and headers are never changed", async (t) => {
  const { url } = await serve(t, 503, 200);
  const api = createFetch({
    ...quick,
    idempotencyKey: true,
    attemptTimeout: 60_000,
    beforeAttempt: () => ({ headers: { 'x-new': '1' } }),
  });
  const headers = new Headers();
  await api(url, Object.freeze({ headers }));
  await api(url, Object.freeze({ headers: Object.freeze({}) }));
  assert.deepEqual([...headers], []);
});

test('unknown init fields reach every attempt', async () => {
  const next = { revalidate: 5 };
  for (const input of [nowhere, new Request(nowhere)]) {
    const seen = [];
    const fetch = async (_, init) => reply(seen.push(init.next) > 1 ? 200 : 503)();
    await createFetch({ ...quick, fetch })(input, { next });
    assert.deepEqual(seen, [next, next]);
  }
});

test('a wrapped fetch that edits its init does not affect later attempts', async () => {
  for (const headers of [{}, new Headers()]) {
    const seen = [];
    const fetch = async (_, init) => {
      seen.push([init.marked, [...new Headers(init.headers)]]);
      init.marked = true;
      if (init.headers.append) init.headers.append('x-trace', '1');
      else init.headers['x-trace'] = '1';
      return reply(seen.length > 1 ? 200 : 503)();
    };
    await createFetch({ ...quick, fetch })(nowhere, { headers });
    assert.deepEqual(seen, Array(2).fill([undefined, []]));
  }
});

test("other libraries' fetch functions work as the fetch option", async (t) => {
  const dispatcher = new Agent();
  t.after(() => dispatcher.destroy());
  for (const fetch of [nodeFetch, undiciFetch]) {
    const { url, requests } = await serve(
      t,
      reset,
      { status: 429, body: 'wait' },
      { status: 200, body: 'done' },
    );
    const init = { method: 'PUT', body: 'text', headers: { 'x-id': '1' }, dispatcher };
    const response = await createFetch({ ...quick, fetch, idempotencyKey: true })(url, init);
    assert.equal(await response.text(), 'done');
    assert.deepEqual(
      requests.map(({ body, headers }) => `${body} ${headers['x-id']}`),
      Array(3).fill('text 1'),
    );
  }
});

test('a relative URL is left to the fetch in use', async () => {
  const fetch = script(reply(503), reply(200));
  assert.equal((await createFetch({ ...quick, fetch })('/relative')).status, 200);
  assert.deepEqual(fetch.calls, ['/relative', '/relative']);
});

test('retryStatuses replaces the list of statuses', async (t) => {
  const { url, requests } = await serve(t, 404, 202, 503, 200);
  const response = await createFetch({ ...quick, retryStatuses: [404, 202] })(url);
  assert.deepEqual([response.status, requests.length], [503, 3]);
});

test('attemptTimeout hangs up on a silent server, and the retry is not aborted', async (t) => {
  const clock = virtualClock(t, ['setTimeout', 'clearTimeout']);
  const { url, requests } = await serve(t, () => hang(clock.tick(100)), 200);
  const onRetry = () => void turn().then(() => clock.tick(1));
  assert.equal((await createFetch({ ...quick, attemptTimeout: 100, onRetry })(url)).status, 200);
  await requests[0].closed;
});

test('each of the three signals aborts the request in flight', async (t) => {
  for (const send of [
    (url, signal) => createFetch()(url, { signal }),
    (url, signal) => createFetch()(new Request(url, { signal })),
    (url, signal) => createFetch({ signal })(url, { signal: new AbortController().signal }),
  ]) {
    const controller = new AbortController();
    const { url, requests } = await serve(t, () => controller.abort('reason'));
    assert.equal(await rejection(send(url, controller.signal)), 'reason');
    await requests[0].closed;
    assert.equal(await rejection(send(url, controller.signal)), 'reason');
    assert.equal(requests.length, 1);
  }
});

test("init.signal, even null, takes the place of the Request's", async (t) => {
  const { url } = await serve(t, 200);
  for (const signal of [null, new AbortController().signal])
    assert.equal(
      (await createFetch()(new Request(url, { signal: AbortSignal.abort() }), { signal })).status,
      200,
    );
});

test('.with() changes options, and shares totals and shared state', async () => {
  const limiter = rateLimiter({ concurrency: 5 });
  const api = createFetch({ ...quick, maxRetries: 2, limiter, fetch: script(reply(503)) });
  assert.equal(failureInfo(await api.with({ maxRetries: 0 })(nowhere)).attempts, 1);
  assert.equal(failureInfo(await api(nowhere)).attempts, 3);
  assert.deepEqual([api.stats().calls, limiter.stats().admitted], [2, 4]);
});

test('presets serve createFetch too', async (t) => {
  const api = createFetch({ ...presets.interactive, fetch: script(reply(503)) });
  assert.equal(failureInfo(await virtualClock(t).settle(api(nowhere))).attempts, 3);
});

test('what respite writes holds no path, query, header or body', async (t) => {
  const { url } = await serve(t, { status: 503, headers: { 'x-token': 'secret' }, body: 'secret' });
  const written = [];
  const record = ({ result, error, ...rest }) => void written.push(rest, error?.message);
  const api = createFetch({
    ...quick,
    maxRetries: 1,
    onRetry: record,
    onGiveUp: record,
    onHold: record,
    limiter: rateLimiter({ limit: 1, interval: 50, onChange: record }),
    observer: (request) => written.push(request) && { around: (run) => run() },
  });
  const parameters = [
    `${url}/botsecret/send?token=secret`,
    { method: 'PUT', headers: { authorization: 'secret' }, body: 'secret' },
  ];
  written.push(failureInfo(await api(...parameters)));
  await rejection(api.with({ totalTimeout: 1 })(...parameters));
  assert.deepEqual(written[0], { origin: url, method: 'PUT' });
  assert.doesNotMatch(JSON.stringify(written), /secret/);
});
