import assert from 'node:assert/strict';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { Client, credentials, Metadata, Server, ServerCredentials, status } from '@grpc/grpc-js';
import { classify, failureInfo, retryWithBackoff } from 'respite';
import { refusing } from '../support/server.js';
import { assertBetween, quick, rejection } from './helpers.js';

const same = (bytes) => bytes;

function connect(t, address) {
  const client = new Client(address, credentials.createInsecure(), {
    'grpc.enable_retries': 0,
    'grpc.enable_http_proxy': 0,
  });
  t.after(() => client.close());
  return (request, options = {}) =>
    promisify(client.makeUnaryRequest).call(
      client,
      '/test/Call',
      same,
      same,
      Buffer.from(JSON.stringify(request)),
      options,
    );
}

/** A client of a server that fails each call with the code and pushback that the call names. */
async function start(t) {
  const server = new Server();
  const answer = ({ request }, done) => {
    const { code, pushback, hang } = JSON.parse(request);
    const metadata = new Metadata();
    if (pushback) metadata.set('grpc-retry-pushback-ms', pushback);
    if (!hang) done(code ? { code, details: 'failed', metadata } : null, Buffer.from('done'));
  };
  server.register('/test/Call', answer, same, same, 'unary');
  const port = await promisify(server.bindAsync).call(
    server,
    '127.0.0.1:0',
    ServerCredentials.createInsecure(),
  );
  t.after(() => server.forceShutdown());
  return connect(t, `127.0.0.1:${port}`);
}

test('of all gRPC codes, only UNAVAILABLE is retried unasked', async (t) => {
  const call = await start(t);
  const kinds = {
    [status.CANCELLED]: 'cancelled',
    [status.DEADLINE_EXCEEDED]: 'timeout',
    [status.UNAVAILABLE]: 'unavailable',
  };
  for (let code = 1; code <= 16; code++) {
    const { retry, kind } = classify(await rejection(call({ code })));
    assert.deepEqual(
      [retry, kind],
      [code === status.UNAVAILABLE, kinds[code] ?? 'rejected'],
      status[code],
    );
  }
});

test('UNAVAILABLE backs off until the server answers', async (t) => {
  const call = await start(t);
  const delays = [];
  const options = { baseDelay: 2, jitter: 'none', onRetry: ({ delay }) => delays.push(delay) };
  const answer = await retryWithBackoff(
    ({ attempt }) => call({ code: attempt < 4 && status.UNAVAILABLE }),
    options,
  );
  assert.deepEqual([`${answer}`, delays], ['done', [2, 4, 8]]);
});

test('a refused connection is UNAVAILABLE', async (t) => {
  const call = connect(t, new URL(await refusing(t)).host);
  assert.equal(classify(await rejection(call({}))).kind, 'unavailable');
});

test('DEADLINE_EXCEEDED is retried only if idempotent: twice, at a fixed interval', async (t) => {
  const call = await start(t);
  const fn = () => call({ hang: true }, { deadline: Date.now() + 10 });
  assert.equal(failureInfo(await rejection(retryWithBackoff(fn, quick))).attempts, 1);
  const { history } = failureInfo(
    await rejection(retryWithBackoff(fn, { baseDelay: 5, idempotent: true })),
  );
  assert.deepEqual(
    history.map(({ delay }) => delay),
    [5, 5, undefined],
  );
});

test('pushback sets the wait, and negative or unreadable pushback stops the call', async (t) => {
  const call = await start(t);
  const history = async (code, pushback) =>
    failureInfo(
      await rejection(
        retryWithBackoff(() => call({ code, pushback }), { ...quick, maxRetries: 1 }),
      ),
    ).history;
  for (const code of [status.UNAVAILABLE, status.RESOURCE_EXHAUSTED])
    assertBetween((await history(code, '40'))[0].delay, 40, 44);
  for (const pushback of ['-1', 'never'])
    assert.equal((await history(status.UNAVAILABLE, pushback)).length, 1);
});
