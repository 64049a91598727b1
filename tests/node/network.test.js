// Real failures of sockets and TLS, as Node's clients report them.
import assert from 'node:assert/strict';
import { createServer as createSecureServer, get } from 'node:https';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { classify, createFetch, failureInfo, retryWithBackoff } from 'respite';
import { generate } from 'selfsigned';
import { Agent, fetch as undiciFetch } from 'undici';
import { hang, listen, refusing, reset, serve } from '../support/server.js';
import { failure, quick, rejection } from './helpers.js';

const api = createFetch({ ...quick, maxRetries: 1, pacer: false });
const DAY = 86_400_000;

async function verdict(call) {
  const { kind, attempts } = failureInfo(await rejection(call));
  return [kind, attempts];
}

/** Sends through an undici agent with these options. */
function through(t, options) {
  const dispatcher = new Agent(options);
  t.after(() => dispatcher.destroy());
  return (url, init) => api.with({ fetch: undiciFetch })(url, { ...init, dispatcher });
}

test('a refusal, a reset and a close before the headers are network failures', async (t) => {
  const closing = await serve(t, (_, response) => void response.socket.end());
  for (const url of [await refusing(t), (await serve(t, reset)).url, closing.url])
    assert.deepEqual(await verdict(api(url)), ['network', 2]);
});

test('a body that is cut is a network failure, so reading it inside fn is retried', async (t) => {
  const cut = (_, response) =>
    void response.writeHead(200).write('sta', () => response.socket.end());
  const { url } = await serve(t, cut, { status: 200, body: 'start' });
  const kinds = [];
  const text = await retryWithBackoff(async () => (await fetch(url)).text(), {
    ...quick,
    onRetry: ({ kind }) => kinds.push(kind),
  });
  assert.deepEqual([text, kinds], ['start', ['network']]);
});

test('a failed name look-up is a network failure that sent nothing', async (t) => {
  const lookup = (_name, _options, done) => done(failure({ code: 'ENOTFOUND' }));
  const send = through(t, { connect: { lookup } });
  assert.deepEqual(
    await verdict(send('http://respite.invalid/', { method: 'POST', redirect: 'manual' })),
    ['network', 2],
  );
});

test("the client's own timeouts are timeouts", async (t) => {
  const silent = await listen(t, createServer());
  assert.deepEqual(
    await Promise.all([
      verdict(through(t, { headersTimeout: 1 })((await serve(t, hang)).url)),
      verdict(through(t, { connect: { timeout: 1 } })(`https://127.0.0.1:${silent}`)),
    ]),
    [
      ['timeout', 2],
      ['timeout', 2],
    ],
  );
});

test('an invalid URL, a redirect loop and a forbidden redirect are permanent', async (t) => {
  const { url } = await serve(t, { status: 302, headers: { location: '/' } });
  for (const parameters of [
    ['http://'],
    ['unknown://127.0.0.1/'],
    [url],
    [url, { redirect: 'error' }],
  ])
    assert.deepEqual(await verdict(api(...parameters)), ['permanent', 1], `${parameters}`);
});

test("a dispatcher's refusal of bad arguments is permanent", async (t) => {
  const { url } = await serve(t, 200);
  for (const headers of [{ 'transfer-encoding': 'chunked' }, { expect: '100-continue' }])
    assert.deepEqual(
      await verdict(api(url, { headers })),
      ['permanent', 1],
      Object.keys(headers)[0],
    );
});

function certificate(options, altName = { type: 7, ip: '127.0.0.1' }) {
  return generate([{ name: 'commonName', value: 'respite test' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames: [altName] }],
    ...options,
  });
}

async function serveSecurely(
  t,
  { private: key, cert },
  listener = (_, response) => response.end(),
) {
  return `https://127.0.0.1:${await listen(t, createSecureServer({ key, cert }, listener))}`;
}

const days = (from, to) => ({
  notBeforeDate: new Date(Date.now() + from * DAY),
  notAfterDate: new Date(Date.now() + to * DAY),
});

async function ofUnknownIssuer() {
  const issuer = await generate([{ name: 'commonName', value: 'issuer' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  return certificate({ ca: { key: issuer.private, cert: issuer.cert } });
}

for (const [code, make, trusted] of [
  ['DEPTH_ZERO_SELF_SIGNED_CERT', certificate],
  ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', ofUnknownIssuer],
  ['CERT_HAS_EXPIRED', () => certificate(days(-2, -1)), true],
  ['CERT_NOT_YET_VALID', () => certificate(days(1, 2)), true],
  [
    'ERR_TLS_CERT_ALTNAME_INVALID',
    () => certificate({}, { type: 2, value: 'respite.invalid' }),
    true,
  ],
]) {
  test(`${code} is permanent`, async (t) => {
    const pems = await make();
    const url = await serveSecurely(t, pems);
    const ca = trusted && pems.cert;
    const error = await rejection(through(t, { connect: { ca } })(url));
    assert.deepEqual(
      [error.cause.code, failureInfo(error).kind, failureInfo(error).attempts],
      [code, 'permanent', 1],
    );
    const bare = await new Promise((resolve) => get(url, { ca }).on('error', resolve));
    assert.equal(classify(bare).kind, 'permanent');
  });
}

test('a server with a good certificate is retried like any other', async (t) => {
  const pems = await certificate();
  let requests = 0;
  const url = await serveSecurely(t, pems, (_, response) =>
    response.writeHead(++requests > 1 ? 200 : 503).end(),
  );
  assert.equal((await through(t, { connect: { ca: pems.cert } })(url)).status, 200);
});

test('a handshake that is cut is a network failure; only a clean close proves a POST unsent', async (t) => {
  for (const [cut, postAttempts] of [
    ['end', 2],
    ['resetAndDestroy', 1],
  ]) {
    const port = await listen(
      t,
      createServer((socket) => socket.once('data', () => socket[cut]())),
    );
    const url = `https://127.0.0.1:${port}`;
    assert.deepEqual(await verdict(api(url)), ['network', 2]);
    assert.deepEqual(await verdict(api(url, { method: 'POST', redirect: 'error' })), [
      'network',
      postAttempts,
    ]);
  }
});
