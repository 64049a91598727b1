import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import { createFetch, failureInfo } from 'respite';
import { reset, serve } from '../support/server.js';
import {
  deferred,
  failure,
  quick,
  rejection,
  reply,
  script,
  sleep,
  turn,
  virtualClock,
} from './helpers.js';

const put = { method: 'PUT', body: 'text', headers: { authorization: 'old', 'x-kept': 'yes' } };
const stream = () => ({
  method: 'PUT',
  body: Readable.from([Buffer.from('text')]),
  duplex: 'half',
});
const inputs = {
  init: (url, init) => [url, init],
  'a Request': (url, init) => [new Request(url, init)],
};

function withToken(request, token) {
  const headers = new Headers(request.headers);
  headers.set('authorization', token);
  return headers;
}

for (const [form, input] of Object.entries(inputs)) {
  for (const [way, refresh] of Object.entries({
    'returning headers': () => ({ headers: { Authorization: 'new' } }),
    'editing the request': (request) => request.headers.set('authorization', 'new'),
    'returning the edited request': (request) =>
      request.headers.set('authorization', 'new') ?? request,
    'returning a new Request': (request) =>
      new Request(request, { headers: withToken(request, 'new') }),
  })) {
    test(`a token is refreshed after a 401 by ${way}, with the body in ${form}`, async (t) => {
      const { url, requests } = await serve(t, 401, 503, 200);
      const api = createFetch({
        ...quick,
        retryOnResult: ({ result }) => result.status === 401,
        beforeAttempt: async (context) =>
          context.lastResult?.status === 401 ? refresh(context.request) : undefined,
      });
      assert.equal((await api(...input(url, put))).status, 200);
      assert.deepEqual(
        requests.map(
          ({ method, headers, body }) =>
            `${method} ${headers.authorization} ${headers['x-kept']} ${headers['content-type']} ${body}`,
        ),
        ['old', 'new', 'new'].map((token) => `PUT ${token} yes text/plain;charset=UTF-8 text`),
      );
    });
  }

  for (const from of [1, 2]) {
    test(`a Request for another URL from attempt ${from} keeps the body and settings in ${form}`, async (t) => {
      const moved = { status: 307, headers: { location: '/followed' } };
      const { url, requests } = await serve(t, 503, 503, moved, 200);
      const beforeAttempt = ({ attempt, request }) =>
        attempt === from ? new Request(`${url}/other`, request) : undefined;
      const response = await createFetch({ ...quick, beforeAttempt })(
        ...input(url, { ...put, redirect: 'manual' }),
      );
      assert.deepEqual(
        requests.map(({ url, body }) => `${url} ${body}`),
        [from === 1 ? '/other text' : '/ text', '/other text', '/other text'],
      );
      assert.equal(response.status, 307);
    });
  }

  test(`a Request with a body or method of its own replaces those in ${form}`, async (t) => {
    for (const [init, expected] of [
      [{ method: 'PUT', body: 'new' }, 'PUT new'],
      [{ method: 'GET' }, 'GET '],
    ]) {
      const { url, requests } = await serve(t, 503, 503, 200);
      const beforeAttempt = ({ attempt }) => (attempt === 2 ? new Request(url, init) : undefined);
      await createFetch({ ...quick, beforeAttempt })(...input(url, put));
      assert.deepEqual(
        requests.map(({ method, body }) => `${method} ${body}`),
        ['PUT text', expected, expected],
      );
    }
  });
}

test('one Request may be returned for every attempt', async (t) => {
  const { url, requests } = await serve(t, 503, 503, 200);
  const request = new Request(url, put);
  assert.equal((await createFetch({ ...quick, beforeAttempt: () => request })(url)).status, 200);
  assert.deepEqual(
    requests.map(({ body }) => `${body}`),
    ['text', 'text', 'text'],
  );
});

test('it sees the attempt, what the last one met, and the key that is sent', async (t) => {
  const { url, requests } = await serve(t, reset, 503, 200);
  const seen = [];
  const beforeAttempt = ({ attempt, lastError, lastResult, idempotencyKey, request }) =>
    void seen.push([attempt, lastError?.name, lastResult?.status, idempotencyKey, request.url]);
  await createFetch({ ...quick, idempotencyKey: true, beforeAttempt })(url);
  const same = [requests[2].headers['idempotency-key'], `${url}/`];
  assert.deepEqual(seen, [
    [1, undefined, undefined, ...same],
    [2, 'TypeError', undefined, ...same],
    [3, undefined, 503, ...same],
  ]);
});

test('the idempotency key survives a replaced request', async (t) => {
  const { url, requests } = await serve(t, 503, 200);
  await createFetch({
    ...quick,
    idempotencyKey: true,
    beforeAttempt: () => new Request(url, { method: 'POST' }),
  })(url, { method: 'POST' });
  assert.match(
    requests.map(({ headers }) => headers['idempotency-key']).join(),
    /^([\w-]{36}),\1$/,
  );
});

test('a new stream for each attempt makes a streamed upload repeatable', async (t) => {
  const { url, requests } = await serve(t, 503, reset, 200);
  await createFetch({
    ...quick,
    beforeAttempt: ({ attempt }) => (attempt > 1 ? stream() : undefined),
  })(url, stream());
  assert.deepEqual(
    requests.map(({ body }) => `${body}`),
    ['text', 'text', 'text'],
  );
});

test('a spent stream that the hook does not renew is not resent, and the response is readable', async (t) => {
  for (const body of ['busy', 'busy'.repeat(50_000)]) {
    const init = stream();
    for (const beforeAttempt of [() => {}, () => ({ body: init.body })]) {
      Object.assign(init, stream());
      const { url, requests } = await serve(t, { status: 503, body }, 200);
      const response = await createFetch({ ...quick, beforeAttempt })(url, init);
      assert.deepEqual([requests.length, failureInfo(response)?.stopReason], [1, 'bodyConsumed']);
      assert.ok((await response.text()) === body);
    }
  }
});

test('if it throws, the call ends with that error and nothing is sent', async () => {
  const [error, fetch] = [failure(), script(reply(200))];
  for (const beforeAttempt of [
    () => {
      throw error;
    },
    () => Promise.reject(error),
  ])
    assert.equal(
      await rejection(createFetch({ fetch, beforeAttempt })('http://127.0.0.1/')),
      error,
    );
  assert.deepEqual([fetch.calls.length, failureInfo(error).stopReason], [0, 'hookFailed']);
});

test('nothing is sent after an abort that came while it ran', async () => {
  const [controller, hook, fetch] = [new AbortController(), deferred(), script(reply(200))];
  const call = createFetch({ fetch, beforeAttempt: () => hook.promise })('http://127.0.0.1/', {
    signal: controller.signal,
  });
  controller.abort('reason');
  assert.equal(await rejection(call), 'reason');
  hook.resolve();
  await turn();
  assert.equal(fetch.calls.length, 0);
});

test('a hook that outlasts attemptTimeout sends nothing and changes nothing', async (t) => {
  const clock = virtualClock(t);
  const sent = [];
  const fetch = async (_, { method }) => reply(sent.push(method) > 1 ? 200 : 503)();
  const beforeAttempt = ({ attempt }) =>
    attempt === 1 ? sleep(200, { method: 'DELETE' }) : undefined;
  await clock.settle(
    createFetch({ fetch, beforeAttempt, attemptTimeout: 50, backoff: [100], jitter: 'none' })(
      'http://127.0.0.1/',
      put,
    ),
  );
  assert.deepEqual(sent, ['PUT', 'PUT']);
});
