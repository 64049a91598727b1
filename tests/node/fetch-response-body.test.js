import assert from 'node:assert/strict';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import nodeFetch from 'node-fetch';
import { createFetch, ensureOk, failureInfo, hedge, retryWithBackoff } from 'respite';
import { Agent, fetch as undiciFetch } from 'undici';
import { collect } from '../support/memory.js';
import { serve, stall } from '../support/server.js';
import { deferred, quick, rejection, reply, runModule, script, virtualClock } from './helpers.js';

const api = createFetch({ ...quick, pacer: false });

const endless = (status) => (_, response) => {
  const chunk = Buffer.alloc(65_536, 'x');
  new Readable({
    read() {
      this.push(chunk);
    },
  }).pipe(response.writeHead(status));
};

for (const [name, first] of Object.entries({
  'an endless 503': endless(503),
  'an endless 429': endless(429),
  'a stalled 503': stall(503),
  'a stalled 429': stall(429),
})) {
  test(`${name} frees the pool's only connection for the retry`, async (t) => {
    const dispatcher = new Agent({ connections: 1 });
    t.after(() => dispatcher.destroy());
    const { url, requests } = await serve(t, first, 200);
    assert.equal((await api.with({ fetch: undiciFetch })(url, { dispatcher })).status, 200);
    await requests[0].closed;
  });
}

test('a discarded response is freed before the wait, by every route', async (t) => {
  const patient = { baseDelay: 30_000, jitter: 'none' };
  for (const send of [
    (url, signal) => createFetch(patient)(url, { signal }),
    (url, signal) => createFetch({ ...patient, fetch: nodeFetch })(url, { signal }),
    (url, signal) => retryWithBackoff(() => fetch(url), { ...patient, signal }),
    (url, signal) => retryWithBackoff(() => fetch(url).then(ensureOk), { ...patient, signal }),
  ]) {
    const controller = new AbortController();
    const { url, requests } = await serve(t, (request, response) => {
      request.closed.then(() => controller.abort('freed'));
      stall(503)(request, response);
    });
    assert.equal(await rejection(send(url, controller.signal)), 'freed');
    assert.equal(requests.length, 1);
  }
});

test('a peek leaves the returned body whole, also after garbage collection', async (t) => {
  for (const size of [0, 10, 8192, 8193, 300_000]) {
    const body = 'é'.repeat(size / 2);
    const { url } = await serve(t, { status: 429, body });
    const response = await api.with({ maxRetries: 1 })(url);
    await collect();
    assert.equal(response.bodyUsed, false);
    assert.equal(await response.text(), body);
  }
});

test('a peek that ran out of time leaves the rest of the body to come', async (t) => {
  const rest = deferred();
  const { url } = await serve(t, async (_, response) => {
    response.writeHead(403).write('start, ');
    response.end(await rest.promise);
  });
  const response = await api(url);
  await collect();
  rest.resolve('end');
  assert.equal(await response.text(), 'start, end');
});

test('a peek takes at most 500 ms, and a bounded number of bytes', async (t) => {
  const clock = virtualClock(t);
  await clock.settle(retryWithBackoff(reply(429, {}, new ReadableStream()), { maxRetries: 0 }));
  assert.equal(clock.now, 500);
  for (const size of [0, 1024]) {
    let pulls = 0;
    const pull = (controller) => controller.enqueue(new Uint8Array(++pulls && size));
    await clock.settle(
      retryWithBackoff(reply(429, {}, new ReadableStream({ pull })), { maxRetries: 0 }),
    );
    assert.ok(pulls * (size || 1) < 16_384, `${pulls} chunks of ${size}`);
  }
});

test('a body that is cut during a peek, or was read by fn, does not stop the retry', async (t) => {
  const cut = (_, response) =>
    void response.writeHead(429).write('start', () => response.destroy());
  assert.equal((await api((await serve(t, cut, 200)).url)).status, 200);
  const read = async () => {
    const response = new Response('read', { status: 429 });
    return (await response.text()) && response;
  };
  assert.equal(await retryWithBackoff(script(read, 'done'), quick), 'done');
});

test("a test double's response need have no real body", async () => {
  const double = (body) => () => ({ status: 429, ok: false, headers: new Map(), body });
  const fn = script(double(undefined), double('text'), double({ cancel() {} }), 'done');
  assert.equal(await retryWithBackoff(fn, quick), 'done');
});

for (const [name, send] of Object.entries({
  'init.signal': (url, signal) => api(url, { signal }),
  "a Request's signal": (url, signal) => api(new Request(url, { signal })),
  'the signal option': (url, signal) => api.with({ signal })(url),
  'a signal beside other limits': (url, signal) =>
    api.with({ signal: new AbortController().signal, totalTimeout: 1e6, attemptTimeout: 1e6 })(
      url,
      { signal },
    ),
  "retryWithBackoff's signal": (url, signal) =>
    retryWithBackoff(({ signal }) => fetch(url, { signal }), { ...quick, signal }),
  "an outer call's signal": (url, signal) =>
    retryWithBackoff(({ signal }) => api(url, { signal }), { signal }),
  "a hedged call's signal": (url, signal) =>
    retryWithBackoff(
      hedge(({ signal }) => fetch(url, { signal })),
      { ...quick, signal },
    ),
})) {
  test(`${name} stops the body after the headers and a garbage collection`, {
    timeout: 20_000,
  }, async (t) => {
    for (const status of [200, 404]) {
      const controller = new AbortController();
      const { url, requests } = await serve(t, 503, stall(status));
      const reader = (await send(url, controller.signal)).body.getReader();
      await reader.read();
      await collect();
      const reason = new Error('stopped');
      controller.abort(reason);
      assert.equal(await rejection(reader.read()), reason);
      await requests[1].closed;
    }
  });
}

test('totalTimeout stops a body that stalls, also after garbage collection', async (t) => {
  const { url, requests } = await serve(t, stall(200));
  const read = api
    .with({ totalTimeout: 1000 })(url)
    .then(async (response) => {
      const text = response.text();
      text.catch(() => {});
      await collect();
      return text;
    });
  assert.equal((await rejection(read)).name, 'TimeoutError');
  await requests[0]?.closed;
});

test('attemptTimeout ends at the headers', async (t) => {
  const clock = virtualClock(t);
  let signal;
  const fetch = async (_, init) => {
    signal = init.signal;
    return new Response(new ReadableStream());
  };
  const response = await api.with({ fetch, attemptTimeout: 50 })('http://127.0.0.1/');
  await clock.tickAsync(1000);
  assert.deepEqual([signal.aborted, failureInfo(response)], [false, undefined]);
});

test("a finished call's totalTimeout does not keep the process alive", async () => {
  const printed = await runModule(`
    import { createFetch } from 'respite';
    const api = createFetch({ totalTimeout: 600_000, fetch: async () => new Response('done') });
    console.log(await (await api('http://127.0.0.1/')).text());`);
  assert.equal(printed, 'done');
});
