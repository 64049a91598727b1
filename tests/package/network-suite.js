// What must hold of real requests on every platform. `ask` runs fixtures/probe.js there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer as createTlsServer } from 'node:https';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { backoffSchedule } from 'respite';
import { hang, listen, refusing, reset, serve } from '../support/server.js';
import { execute, scratch } from './project.js';

/** A reply that a page of any origin may read. */
export const open = (status, headers, body) => ({
  status,
  headers: { 'access-control-allow-origin': '*', 'cache-control': 'no-store', ...headers },
  body,
});

const OK = open(200, {}, 'through');
const POST = { method: 'POST', body: 'order' };

const hangUp = (_request, response) => void response.socket.end();

function cutBody(_request, response) {
  response.writeHead(200, open(200, { 'content-length': 100_000 }).headers);
  response.write('start'.repeat(1000), () => response.socket.end());
}

/** Checks the fields that `expected` has. */
export function assertReport(report, expected) {
  assert.deepEqual(report, { ...report, ...expected });
}

/** The least that shows a working engine: a real request, retried after a seed's own delays. */
export async function assertRetries(t, ask) {
  const { url, requests } = await serve(t, open(503), open(500), OK);
  const options = { seed: 42, maxRetries: 2, baseDelay: 20, jitter: 'full' };
  assertReport(await ask({ url, options }), {
    body: 'through',
    kinds: ['unavailable', 'server'],
    delays: [...backoffSchedule(options)],
  });
  assert.equal(requests.length, 3);
}

async function selfSigned(t) {
  const folder = scratch();
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', 'key', '-out', 'cert'];
  const names = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await execute(folder, 'openssl', ['req', '-x509', ...key, ...names]);
  const read = (name) => readFileSync(join(folder, name));
  const server = createTlsServer({ key: read('key'), cert: read('cert') });
  return `https://127.0.0.1:${await listen(t, server)}`;
}

/** A `browser` tells no network failure from another. */
export function networkSuite(ask, { browser = false } = {}) {
  const retried = { kinds: ['network', 'network'], kind: 'network', stopReason: 'maxRetries' };
  const permanent = { kinds: [], kind: 'permanent', stopReason: 'notRetryable' };

  test("a real request is retried, after its seed's delays", (t) => assertRetries(t, ask));

  for (const [title, start] of Object.entries({
    'a refused connection': refusing,
    'a reset': async (t) => (await serve(t, reset)).url,
    'a close before the headers': async (t) => (await serve(t, hangUp)).url,
    'a TLS handshake that is cut': async (t) => {
      const server = createSocketServer((socket) => socket.once('data', () => socket.end()));
      return `https://127.0.0.1:${await listen(t, server)}`;
    },
  })) {
    test(`${title} is a network failure`, async (t) => {
      assertReport(await ask({ url: await start(t) }), retried);
    });
  }

  test('a body that is cut is a network failure', async (t) => {
    const { url } = await serve(t, cutBody, OK);
    assertReport(await ask({ url, whole: true }), { kinds: ['network'], body: 'through' });
  });

  test('an invalid URL is permanent', async () => {
    assertReport(await ask({ url: 'http://127.0.0.1:port/' }), permanent);
  });

  for (const [title, start] of Object.entries({
    'a self-signed certificate': selfSigned,
    'a redirect loop': async (t) => (await serve(t, open(302, { location: '/' }))).url,
  })) {
    test(`${title} is ${browser ? 'a network failure' : 'permanent'}`, async (t) => {
      assertReport(await ask({ url: await start(t) }), browser ? retried : permanent);
    });
  }

  test('attemptTimeout ends a request that hangs', async (t) => {
    const { url } = await serve(t, hang);
    const report = await ask({ url, options: { attemptTimeout: 100, maxRetries: 1 } });
    assertReport(report, { kinds: ['timeout'], stopReason: 'maxRetries' });
  });

  test('an abort ends a long wait with its reason', async (t) => {
    const { url, requests } = await serve(t, open(503));
    const options = { backoff: [3_600_000], maxDelay: 3_600_000, jitter: 'none' };
    const report = await ask({ url, options, abortOnRetry: true });
    assertReport(report, { error: 'Error: enough', stopReason: 'aborted' });
    assert.equal(requests.length, 1);
  });

  test('a POST that was throttled is sent again, whole', async (t) => {
    const { url, requests } = await serve(t, open(429), OK);
    assertReport(await ask({ url, init: POST }), { status: 200 });
    assert.deepEqual(
      requests.map(({ body }) => String(body)),
      ['order', 'order'],
    );
  });

  const unsafe = { kinds: [], stopReason: 'unsafe' };

  for (const [title, reply] of Object.entries({
    'a 503': () => open(503),
    'a reset': () => reset,
    'a redirect to a refusal': async (t) => open(303, { location: await refusing(t) }),
    'a redirect to a 429': async (t) => open(303, { location: (await serve(t, open(429))).url }),
  })) {
    test(`respite does not repeat a POST after ${title}`, async (t) => {
      const { url, requests } = await serve(t, await reply(t));
      assertReport(await ask({ url, init: POST }), unsafe);
      // A browser opens spare connections, and may itself resend on one.
      if (!browser) assert.equal(requests.length, 1);
    });
  }

  // Some runtimes resend by themselves when a reused connection dies.
  test('on a reused connection, a POST arrives no more often than without respite', async (t) => {
    const send = async (bare) => {
      const { url, requests } = await serve(t, OK, hangUp);
      const report = await ask({ url, warm: url, init: POST, bare });
      return { report, arrivals: requests.length - 1 };
    };
    const [ours, theirs] = [await send(false), await send(true)];
    t.diagnostic(`arrivals: ${ours.arrivals}, and ${theirs.arrivals} without respite`);
    assertReport(ours.report, unsafe);
    if (!browser) assert.equal(ours.arrivals, theirs.arrivals);
  });

  test('respite does not repeat a POST whose server read it and died', async (t) => {
    const { url, server, requests } = await serve(t, OK, () => {
      server.close();
      server.closeAllConnections();
    });
    assertReport(await ask({ url, warm: url, init: { ...POST, redirect: 'manual' } }), unsafe);
    assert.equal(requests.length, 2);
  });
}
