import assert from 'node:assert/strict';
import { test } from 'node:test';
import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import {
  InMemorySpanExporter,
  SimpleSpanProcessor,
  TracerProvider,
} from '@opentelemetry/sdk-trace';
import { circuitBreaker, createFetch, createRetry, rateLimiter } from 'respite';
import { telemetry } from 'respite/otel';
import { createQueue } from 'respite/queue';
import { collect } from '../support/memory.js';
import { serve } from '../support/server.js';
import { failure, never, quick, rejection, script, turn } from './helpers.js';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

/** Registers the real SDK for one test. */
function sdk(t) {
  const exporter = new InMemorySpanExporter();
  const reader = new Reader();
  trace.setGlobalTracerProvider(
    new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter })] }),
  );
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  t.after(() => {
    trace.disable();
    metrics.disable();
  });
  return {
    spans: () => exporter.getFinishedSpans(),
    /** Each metric's points, as `[attributes, value]`. */
    async points() {
      const { resourceMetrics } = await reader.collect();
      const all = resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
      return Object.fromEntries(
        all.map(({ descriptor, dataPoints }) => [
          descriptor.name,
          dataPoints.map(({ attributes, value }) => [attributes, value]),
        ]),
      );
    },
  };
}

const idOf = (span) => span.spanContext().spanId;
const parentOf = (span) => span.parentSpanContext?.spanId;

test('a call is a span under its caller, with a child that is active during each attempt', async (t) => {
  const { spans } = sdk(t);
  const active = [];
  const retry = createRetry({ ...quick, observer: telemetry({ name: 'ledger' }) });
  await trace.getTracer('app').startActiveSpan('request', async (span) => {
    await retry(async ({ attempt }) => {
      await turn();
      active.push(idOf(trace.getActiveSpan()));
      if (attempt === 1) throw failure({ code: 'ECONNRESET' });
    });
    assert.equal(trace.getActiveSpan(), span);
    span.end();
  });
  const [first, second, call, request] = spans();
  assert.deepEqual(
    spans().map(({ name }) => name),
    ['ledger attempt', 'ledger attempt', 'ledger call', 'request'],
  );
  assert.deepEqual(active, [first, second].map(idOf));
  assert.deepEqual([first, second, call].map(parentOf), [call, call, request].map(idOf));
  assert.deepEqual(
    [first, second, call].map(({ status, attributes }) => [status.code, attributes['error.type']]),
    [
      [SpanStatusCode.ERROR, 'network'],
      [SpanStatusCode.UNSET, undefined],
      [SpanStatusCode.UNSET, undefined],
    ],
  );
});

test("createFetch's spans follow the HTTP conventions", async (t) => {
  const { spans } = sdk(t);
  const { url } = await serve(t, 503, 200);
  await createFetch({ backoff: [20], jitter: 'none', observer: telemetry() })(url);
  const http = {
    'http.request.method': 'GET',
    'url.scheme': 'http',
    'server.address': '127.0.0.1',
    'server.port': +new URL(url).port,
  };
  assert.deepEqual(
    spans().map(({ attributes }) => attributes),
    [
      {
        ...http,
        'respite.attempt': 1,
        'http.response.status_code': 503,
        'error.type': '503',
        'respite.kind': 'unavailable',
        'respite.retry.delay': 0.02,
      },
      {
        ...http,
        'respite.attempt': 2,
        'http.response.status_code': 200,
        'http.request.resend_count': 1,
      },
      { ...http, 'respite.attempts': 2, 'respite.outcome': 'success' },
    ],
  );
});

test('no path, query, header, body or error message is exported', async (t) => {
  const { spans, points } = sdk(t);
  const { url } = await serve(t, { status: 429, headers: { why: 'SECRET' }, body: 'SECRET' });
  const options = { ...quick, maxRetries: 1, observer: telemetry() };
  await createFetch(options)(`${url}/botSECRET/send?token=SECRET`, {
    method: 'SECRET',
    headers: { authorization: 'SECRET' },
    body: 'SECRET',
  });
  await rejection(createFetch(options)('http://[SECRET'));
  await rejection(
    createRetry({ ...options, key: 'SECRET' })(
      script(failure({ name: 'SECRET', message: 'SECRET', code: 'SECRET' })),
    ),
  );
  assert.equal(spans().filter(({ name }) => name === 'respite call').length, 3);
  const exported = spans().map(({ name, attributes, events, status }) => ({
    name,
    attributes,
    events,
    status,
  }));
  assert.doesNotMatch(JSON.stringify([exported, await points()]), /secret/i);
});

test('metrics count calls, attempts, retries by kind, waits and stop reasons', async (t) => {
  const observer = telemetry({ name: 'ledger' });
  // Registered after the observer was made, as happens when modules load in the wrong order.
  const { points } = sdk(t);
  const retry = createRetry({ backoff: [10], jitter: 'none', maxRetries: 2, observer });
  await retry(script(failure({ status: 429 }), 1));
  await rejection(retry(script(failure({ status: 503 }))));
  const name = { 'respite.name': 'ledger' };
  const found = await points();
  assert.deepEqual(found['respite.attempts'], [[name, 5]]);
  assert.deepEqual(found['respite.calls'], [
    [{ ...name, 'respite.outcome': 'success' }, 1],
    [
      {
        ...name,
        'respite.outcome': 'failure',
        'respite.stop_reason': 'maxRetries',
        'error.type': '503',
      },
      1,
    ],
  ]);
  assert.deepEqual(found['respite.retries'], [
    [{ ...name, 'respite.kind': 'throttled' }, 1],
    [{ ...name, 'respite.kind': 'unavailable' }, 2],
  ]);
  assert.deepEqual(
    found['respite.retry.delay'].map(([, { sum }]) => sum),
    [0.01, 0.02],
  );
  assert.ok(found['respite.call.duration'][1][1].sum >= 0.02);
  const { retryRate, ...totals } = retry.stats();
  assert.deepEqual(totals, { calls: 2, attempts: 5, retries: 3, successes: 1, failures: 1 });
  assert.ok(retryRate > 0.5 && retryRate < 0.7);
});

test('held attempts are counted, retries apart from first attempts', async (t) => {
  const { points } = sdk(t);
  const retry = createRetry({
    ...quick,
    limiter: rateLimiter({ concurrency: 1 }),
    observer: telemetry(),
  });
  const holds = Promise.withResolvers();
  const failsLater = () => turn().then(() => Promise.reject(failure()));
  const onHold = () => holds.resolve();
  await Promise.all([retry(script(failsLater, 1), { onHold }), retry(() => holds.promise)]);
  assert.deepEqual((await points())['respite.holds'], [
    [{ 'respite.retry': false }, 1],
    [{ 'respite.retry': true }, 1],
  ]);
});

test("the breaker's state is a gauge, and a refused call has no attempt span", async (t) => {
  const { points, spans } = sdk(t);
  const breaker = circuitBreaker();
  const retry = createRetry({ breaker, observer: telemetry({ breaker }) });
  const states = async () =>
    (await points())['respite.breaker.state'].map(
      ([attributes, value]) => `${attributes['respite.state']} ${value}`,
    );
  assert.deepEqual(await states(), ['closed 1', 'half-open 0', 'open 0']);
  breaker.open();
  await rejection(retry(never));
  assert.deepEqual(await states(), ['closed 0', 'half-open 0', 'open 1']);
  assert.deepEqual(
    spans().map(({ name, attributes }) => [name, attributes['error.type']]),
    [['respite call', 'circuitOpen']],
  );
});

test('a breaker is watched once however often it is given, and is not kept alive', async (t) => {
  const { points } = sdk(t);
  const reference = new WeakRef(circuitBreaker());
  let reads = 0;
  Object.defineProperty(reference.deref(), 'state', { get: () => ++reads && 'closed' });
  for (let count = 0; count < 5; count++) telemetry({ breaker: reference.deref() });
  await points();
  assert.equal(reads, 1);
  await collect();
  assert.equal(reference.deref(), undefined);
});

test('an attempt that hangs ends its span, and an abort is no error', async (t) => {
  const { spans } = sdk(t);
  const retry = createRetry({ observer: telemetry(), maxRetries: 0 });
  const controller = new AbortController();
  const aborted = rejection(retry(never, { signal: controller.signal }));
  controller.abort();
  await aborted;
  await rejection(retry(never, { attemptTimeout: 5 }));
  await rejection(retry(never, { totalTimeout: 5 }));
  assert.deepEqual(
    spans().map(({ attributes }) => attributes['error.type']),
    [undefined, undefined, 'timeout', 'timeout', 'totalTimeout', 'totalTimeout'],
  );
  assert.deepEqual(
    [spans()[1].attributes['respite.outcome'], spans()[1].status.code],
    ['cancelled', SpanStatusCode.UNSET],
  );
});

test("a queue's job is traced under the span that added it", async (t) => {
  const { spans } = sdk(t);
  const queue = createQueue(() => turn(), { concurrency: 1, observer: telemetry() });
  const adders = ['a', 'b'].map((name) =>
    trace.getTracer('app').startActiveSpan(name, (span) => {
      queue.add(name);
      return idOf(span);
    }),
  );
  await queue.onIdle();
  assert.deepEqual(
    spans()
      .filter(({ name }) => name === 'respite call')
      .map(parentOf),
    adders,
  );
});

test('with no SDK, calls just work', async () => {
  assert.equal(
    await createRetry({ ...quick, observer: telemetry() })(script(failure(), 'done')),
    'done',
  );
});

test('providers can be given instead of registered', async () => {
  const exporter = new InMemorySpanExporter();
  const reader = new Reader();
  const tracerProvider = new TracerProvider({
    spanProcessors: [new SimpleSpanProcessor({ exporter })],
  });
  const meterProvider = new MeterProvider({ readers: [reader] });
  await createRetry({ observer: telemetry({ tracerProvider, meterProvider }) })(() => 1);
  assert.equal(exporter.getFinishedSpans().length, 2);
  assert.equal((await reader.collect()).resourceMetrics.scopeMetrics[0].scope.name, 'respite');
});

test('bad input is refused by name', () => {
  assert.throws(() => telemetry('ledger'), /options must be an object/);
  for (const name of ['name', 'breaker', 'tracerProvider', 'meterProvider', 'service'])
    assert.throws(() => telemetry({ [name]: {} }), {
      name: 'TypeError',
      message: new RegExp(name),
    });
});
