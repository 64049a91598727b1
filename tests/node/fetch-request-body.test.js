import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { test } from 'node:test';
import StreamedForm from 'form-data';
import nodeFetch from 'node-fetch';
import { createFetch, failureInfo } from 'respite';
import { memoryInUse } from '../support/memory.js';
import { listen, reset, serve } from '../support/server.js';
import { quick } from './helpers.js';

const MEBIBYTE = 2 ** 20;
const api = createFetch({ ...quick, pacer: false });
const bytes = (text) => new TextEncoder().encode(text);
const streamOf = (...texts) =>
  Readable.toWeb(Readable.from(texts.map((text) => Buffer.from(text))));
const put = (body) => ({ method: 'PUT', body, duplex: 'half' });
const bodiesOf = (requests) => requests.map(({ body }) => `${body}`);

for (const [name, make, spoil] of [
  ['a string', () => 'a=é'],
  ['an empty string', () => ''],
  ['a Blob', () => new Blob(['a=1'], { type: 'text/x-test' })],
  ['a Buffer from the pool', () => Buffer.from('a=1'), (body) => body.fill(0)],
  ['part of an array', () => bytes('..a=1..').subarray(2, 5), (body) => body.fill(0)],
  ['a Uint16Array', () => new Uint16Array([0x4142, 0x4344]), (body) => body.fill(0)],
  ['a DataView', () => new DataView(bytes('.a=1').buffer, 1), (body) => body.setUint8(0, 0)],
  [
    'an ArrayBuffer',
    () => bytes('a=1').buffer,
    (body) => structuredClone(body, { transfer: [body] }),
  ],
  ['URLSearchParams', () => new URLSearchParams('a=1&a=2'), (body) => body.set('a', '3')],
]) {
  test(`${name} is sent the same each time, even if the caller changes it`, async (t) => {
    const expected = new Response(make());
    const wire = [await expected.text(), expected.headers.get('content-type') ?? undefined];
    for (const asRequest of [false, true]) {
      const { url, requests } = await serve(t, 503, reset, 200);
      const body = make();
      const call = asRequest ? api(new Request(url, put(body))) : api(url, put(body));
      spoil?.(body);
      await call;
      assert.deepEqual(
        requests.map(({ body, headers }) => [`${body}`, headers['content-type']]),
        [wire, wire, wire],
      );
    }
  });
}

test('FormData is sent with the same fields and files each time', async (t) => {
  for (const asRequest of [false, true]) {
    const { url, requests } = await serve(t, 503, 200);
    const form = new FormData();
    form.append('title', 'first');
    form.append('file', new Blob(['content'], { type: 'text/x-test' }), 'notes.txt');
    const call = asRequest ? api(new Request(url, put(form))) : api(url, put(form));
    form.set('title', 'second');
    await call;
    assert.equal(requests.length, 2);
    for (const { body, headers } of requests) {
      const { title, file } = Object.fromEntries(await new Response(body, { headers }).formData());
      assert.deepEqual(
        [title, file.name, file.type, await file.text()],
        ['first', 'notes.txt', 'text/x-test', 'content'],
      );
    }
  }
});

for (const [name, make] of Object.entries({
  'a ReadableStream': () => streamOf('a', 'b'),
  'a Node stream': () => Readable.from([Buffer.from('ab')]),
  'an async generator': async function* () {
    yield bytes('ab');
  },
})) {
  test(`${name} in init.body is sent once, even if a judge wants more`, async (t) => {
    const { url, requests } = await serve(t, { status: 503, body: 'busy' }, 200);
    const response = await api.with({ retryOnResult: () => true })(url, put(make()));
    assert.deepEqual(
      [bodiesOf(requests), failureInfo(response).stopReason, await response.text()],
      [['ab'], 'bodyConsumed', 'busy'],
    );
  });
}

test("the form-data package's streamed form is sent once", async (t) => {
  t.mock.method(process, 'emitWarning', () => {});
  const { url, requests } = await serve(t, 503, 200);
  const form = new StreamedForm();
  form.append('title', 'first');
  const response = await api.with({ fetch: nodeFetch })(url, put(form));
  assert.deepEqual([requests.length, failureInfo(response).stopReason], [1, 'bodyConsumed']);
  assert.match(bodiesOf(requests)[0], /first/);
});

test("a Request's stream is kept and sent again", async (t) => {
  const { url, requests } = await serve(t, 503, 503, 200);
  await api(new Request(url, put(streamOf('a', 'b', 'c'))));
  assert.deepEqual(bodiesOf(requests), ['abc', 'abc', 'abc']);
});

test("a Request's body is kept up to 4 MiB, and past that is sent once, whole", async (t) => {
  for (const [size, deliveries] of [
    [4 * MEBIBYTE, 2],
    [4 * MEBIBYTE + 1, 1],
  ]) {
    const { url, requests } = await serve(t, 503, 200);
    const body = randomBytes(size);
    await api(new Request(url, put(body)));
    assert.deepEqual(
      requests.map((request) => body.equals(request.body)),
      Array(deliveries).fill(true),
    );
  }
});

test('a large body in init is sent again', async (t) => {
  const { url, requests } = await serve(t, 503, 200);
  await api(url, put(new Uint8Array(5 * MEBIBYTE)));
  assert.deepEqual(
    requests.map(({ body }) => body.length / MEBIBYTE),
    [5, 5],
  );
});

test("a Request's stream that has not ended is never resent cut", async (t) => {
  let arrivals = 0;
  const port = await listen(
    t,
    createServer((_, response) => response.writeHead(503).end(`${++arrivals}`)),
  );
  const body = new ReadableStream({ start: (controller) => controller.enqueue(bytes('start')) });
  const response = await api(new Request(`http://127.0.0.1:${port}`, put(body)));
  assert.deepEqual([arrivals, failureInfo(response).stopReason], [1, 'bodyConsumed']);
});

test("a Request's stream that fails is never resent cut", async (t) => {
  const { url, requests } = await serve(t, 200);
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(bytes('start')),
    pull: (controller) => controller.error(new Error('disk failed')),
  });
  await assert.rejects(
    api(new Request(url, put(body))),
    (error) => failureInfo(error).attempts === 1,
  );
  assert.ok(requests.every(({ body }) => body === undefined));
});

test('a large upload is not held in memory', async () => {
  let chunks = 0;
  let growth;
  const before = await memoryInUse();
  const body = new ReadableStream({
    async pull(controller) {
      if (++chunks <= 64) return controller.enqueue(new Uint8Array(MEBIBYTE));
      growth = (await memoryInUse()) - before;
      controller.close();
    },
  });
  // Node's own fetch keeps what it uploads, so this one only drains the request.
  const fetch = async (input, init) =>
    new Response(await new Request(input, init).body.pipeTo(new WritableStream()));
  await api.with({ fetch })(new Request('http://127.0.0.1/', put(body)));
  assert.ok(growth < 20 * MEBIBYTE, `${growth} bytes`);
});
