import assert from 'node:assert/strict';
import { afterEach, test } from 'node:test';
import { createFetch } from 'respite';
import { serve } from '../support/server.js';
import { quick, reply, script, turn } from './helpers.js';

const native = globalThis.fetch;
const options = { ...quick, maxRetries: 2 };
afterEach(() => {
  globalThis.fetch = native;
});

test('the global fetch is looked up at each attempt, so a later mock is used', async () => {
  const api = createFetch(options);
  globalThis.fetch = async () => {
    globalThis.fetch = script(reply(201));
    return reply(503)();
  };
  assert.equal((await api('http://127.0.0.1/')).status, 201);
});

test('it can be the global fetch, even twice over, without multiplying attempts', async (t) => {
  const { url, requests } = await serve(t, 503);
  const earlier = createFetch(options);
  globalThis.fetch = createFetch(options);
  await fetch(url);
  globalThis.fetch = createFetch(options).with({});
  await fetch(url);
  await earlier(url);
  assert.equal(requests.length, 9);
});

for (const [name, wrap] of Object.entries({
  'passes its arguments on':
    (inner) =>
    (...parameters) =>
      inner(...parameters),
  'builds a Request': (inner) => (input, init) => inner(new Request(input, init)),
  'awaits, then copies init': (inner) => async (input, init) => inner(await input, { ...init }),
})) {
  test(`as the global fetch, it can be wrapped by a function that ${name}`, async (t) => {
    const { url, requests } = await serve(t, 503);
    const wrapper = wrap(createFetch(options));
    let passes = 0;
    globalThis.fetch = (...parameters) => {
      if (++passes > 50) throw new ReferenceError('the request goes round and round');
      return wrapper(...parameters);
    };
    assert.equal((await fetch(url, { method: 'PUT', body: 'text' })).status, 503);
    assert.deepEqual(
      requests.map(({ body }) => `${body}`),
      ['text', 'text', 'text'],
    );
  });
}

test('as the global fetch, it can later be wrapped by an interceptor that rebuilds each request', async (t) => {
  const { url, requests } = await serve(t, 503);
  const inner = createFetch(options);
  globalThis.fetch = inner;
  await turn();
  let passes = 0;
  globalThis.fetch = async (input, init) => {
    if (++passes > 50) throw new ReferenceError('the request goes round and round');
    return inner(await new Request(input, init));
  };
  assert.deepEqual([(await fetch(url)).status, passes, requests.length], [503, 1, 3]);
});

test('a mock that was installed later gets all of many identical calls', async () => {
  const api = createFetch(options);
  const mock = script(reply(200));
  globalThis.fetch = mock;
  await Promise.all(Array.from({ length: 20 }, () => api('http://127.0.0.1/')));
  assert.equal(mock.calls.length, 20);
});

test('one instance can send through another', async (t) => {
  const { url, requests } = await serve(t, 503);
  await createFetch({ ...quick, maxRetries: 1, fetch: createFetch(options) })(url);
  assert.equal(requests.length, 6);
});
