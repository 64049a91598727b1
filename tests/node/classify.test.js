// Statuses, and errors of runtimes and clients that this suite cannot run, rebuilt from their fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classify, permanent, retryWithBackoff } from 'respite';
import { failure, quick, reply, script } from './helpers.js';

const RETRIED = ['network', 'timeout', 'throttled', 'unavailable', 'server', 'unknown'];
const fetchFailed = (cause) => new TypeError('fetch failed', { cause });
const coded = (code, fields) => failure({ code, ...fields });

test('exactly the listed statuses are retried, each with its kind', () => {
  const retried = {};
  for (let status = 200; status < 600; status++) {
    const { retry, kind } = classify(reply(status)());
    if (retry) retried[kind] = [...(retried[kind] ?? []), status];
    else assert.equal(kind, status < 400 ? undefined : 'rejected');
  }
  assert.deepEqual(retried, {
    timeout: [408, 504, 522, 524],
    throttled: [429],
    unavailable: [425, 503, 521, 523, 529],
    server: [500, 502, 520],
  });
});

test('Retry-After makes a 403 or 413 worth retrying, and no other status', () => {
  const told = (status) => classify(reply(status, { 'retry-after': '2' })());
  for (const status of [403, 413])
    assert.deepEqual(told(status), { retry: true, kind: 'throttled', after: 2000 });
  for (const status of [200, 202, 301, 400, 401, 404, 409, 501])
    assert.equal(told(status).retry, false);
});

test("a should-retry header outranks a failure's status", () => {
  for (const name of ['x-should-retry', 'Stripe-Should-Retry']) {
    assert.equal(classify(reply(400, { [name]: 'true' })()).retry, true);
    assert.equal(classify(reply(503, { [name]: 'false' })()).retry, false);
    assert.equal(classify(reply(503, { [name]: 'maybe' })()).retry, true);
  }
});

test('a response is known by its shape, and other results with a status are left alone', async () => {
  const foreign = { status: 503, ok: false, headers: new Map([['retry-after', '0']]) };
  assert.equal(await retryWithBackoff(script(foreign, 'done'), quick), 'done');
  for (const row of [
    { status: 503 },
    { status: 503, ok: false },
    { status: 503, ok: false, headers: {} },
  ])
    assert.equal(await retryWithBackoff(script(row, 'done'), quick), row);
});

test('a thrown response is classified as a returned one', async () => {
  const thrown = (status) => script(() => Promise.reject(reply(status)()), 'done');
  assert.equal(await retryWithBackoff(thrown(503), quick), 'done');
  await assert.rejects(retryWithBackoff(thrown(404), quick), { status: 404 });
});

for (const [kind, errors] of Object.entries({
  network: {
    Chromium: new TypeError('Failed to fetch'),
    'Chromium with a host': new TypeError('Failed to fetch (example.com)'),
    'Chromium, mid-body': new TypeError('network error'),
    Firefox: new TypeError('NetworkError when attempting to fetch resource.'),
    Safari: new TypeError('Load failed'),
    'Safari, offline': new TypeError('The Internet connection appears to be offline.'),
    'React Native': new TypeError('Network request failed'),
    'Bun 1.5': Object.assign(new TypeError('Unable to connect'), { code: 'ECONNREFUSED' }),
    'Bun 1.2': coded('ConnectionRefused'),
    'Bun 1.2, DNS': coded('FailedToOpenSocket'),
    'Bun 1.2, a cut handshake': coded('UNKNOWN_CERTIFICATE_VERIFICATION_ERROR'),
    Deno: fetchFailed(new Error('client error (Connect): tls handshake eof')),
    'Deno 2.4': new TypeError('error sending request for url: Connection refused'),
    'Deno, mid-body': new TypeError('error reading a body from connection'),
    workerd: new Error('Network connection lost.'),
    'a temporary DNS failure': coded('EAI_AGAIN'),
    'axios in a browser': coded('ERR_NETWORK'),
    openai: new Error('Connection error.', { cause: fetchFailed(coded('ECONNRESET')) }),
    Octokit: failure({
      name: 'HttpError',
      status: 500,
      request: { method: 'GET' },
      cause: fetchFailed(coded('ECONNREFUSED')),
    }),
    grammY: failure({ name: 'HttpError', error: coded('ECONNRESET') }),
    pg: new Error('Connection terminated unexpectedly'),
    ioredis: new Error('Connection is closed.'),
    'a member of an AggregateError': new AggregateError([failure(), coded('ECONNREFUSED')]),
  },
  timeout: {
    'a timeout signal': new DOMException('timed out', 'TimeoutError'),
    'a connect timeout': fetchFailed(coded('UND_ERR_CONNECT_TIMEOUT')),
    'a socket timeout': coded('ETIMEDOUT'),
    openai: new Error('Request timed out.'),
  },
  throttled: {
    'AWS, by name': failure({ name: 'ThrottlingException', $metadata: { httpStatusCode: 400 } }),
    S3: failure({ name: 'SlowDown', $metadata: { httpStatusCode: 503 } }),
    openai: failure({ status: 429, headers: new Headers(), code: 'rate_limit_exceeded' }),
    grammY: failure({ error_code: 429, parameters: { retry_after: 3 } }),
    telegraf: coded(429, { response: { error_code: 429, parameters: { retry_after: 3 } } }),
  },
  unavailable: {
    'AWS, marked retryable': failure({ $retryable: {}, $metadata: { httpStatusCode: 400 } }),
    Octokit: failure({
      status: 503,
      request: { method: 'GET' },
      response: { status: 503, headers: {} },
    }),
    Anthropic: failure({ status: 529, error: { error: { type: 'overloaded_error' } } }),
    Connect: coded(14, { name: 'ConnectError', metadata: new Headers() }),
    'a serialization failure': coded('40001', { severity: 'ERROR' }),
    'a deadlock': coded('40P01', { severity: 'ERROR' }),
  },
  rejected: {
    'bad data': coded('22P02'),
    'a broken constraint': coded('23505'),
    'bad credentials': coded('28P01'),
    'bad syntax': coded('42601'),
    'AWS, access denied': failure({ name: 'AccessDenied', $metadata: { httpStatusCode: 403 } }),
    Connect: coded(5, { name: 'ConnectError', metadata: new Headers() }),
    grammY: failure({ error_code: 403 }),
  },
  permanent: {
    'a TypeError': new TypeError('x is not a function'),
    'a ReferenceError': new ReferenceError('x is not defined'),
    'a wrapped bug': new Error('outer', { cause: new ReferenceError('x is not defined') }),
    'permanent()': permanent(coded('ECONNRESET')),
    'a spent OpenAI quota': failure({ status: 429, type: 'insufficient_quota' }),
    'a spent Anthropic cap': failure({
      status: 429,
      error: { error: { details: { error_code: 'enforced_spend_limit_reached' } } },
    }),
    "Deno's certificate error": fetchFailed(new Error('invalid peer certificate: UnknownIssuer')),
    "workerd's certificate error": new Error(
      'Network connection failed: TLS handshake failed: certificate expired',
    ),
    "Bun's redirect loop": coded('TooManyRedirects'),
  },
  cancelled: {
    'an AbortError': AbortSignal.abort().reason,
    "workerd's abort": Object.assign(AbortSignal.abort().reason, { retryable: true }),
    openai: new Error('Request was aborted.'),
  },
  unknown: {
    'a plain error': failure(),
    'a SyntaxError': new SyntaxError('Unexpected end of JSON input'),
    'an exit code': failure({ status: 1 }),
    'a numeric code that is not gRPC': coded(5),
    "Redis's LOADING": failure({
      name: 'ReplyError',
      message: 'LOADING Redis is loading the dataset in memory',
    }),
  },
})) {
  for (const [source, error] of Object.entries(errors)) {
    test(`${kind}: ${source}`, () => {
      const { retry, kind: found } = classify(error);
      assert.deepEqual([found, retry], [kind, RETRIED.includes(kind)]);
    });
  }
}

test("a wait is read from clients' errors", () => {
  const headers = { 'retry-after': '3' };
  for (const fields of [
    { status: 429, headers: new Headers(headers) },
    { $metadata: { httpStatusCode: 503 }, $response: { statusCode: 503, headers } },
    { status: 403, request: {}, response: { status: 403, headers } },
    { error_code: 429, parameters: { retry_after: 3 } },
    { code: 8, metadata: new Headers({ 'grpc-retry-pushback-ms': '3000' }) },
  ])
    assert.equal(classify(failure(fields)).after, 3000);
});

test('a POST whose connection attempts all failed is safe only if none could have sent it', () => {
  const post = (...codes) =>
    failure({
      config: { method: 'post', maxRedirects: 0 },
      cause: new AggregateError(codes.map((code) => coded(code))),
    });
  assert.equal(classify(post('ECONNREFUSED', 'ECONNREFUSED')).retry, true);
  assert.equal(classify(post('ECONNREFUSED', 'ECONNRESET')).retry, false);
});

test('huge errors are read within bounds', () => {
  let reads = 0;
  const link = () => ({
    get cause() {
      return ++reads && link();
    },
  });
  const wide = new AggregateError(Array(1e6).fill(failure()), 'x'.repeat(1e7));
  for (const error of [link(), wide]) assert.equal(classify(error).kind, 'unknown');
  assert.ok(reads <= 64);
});
