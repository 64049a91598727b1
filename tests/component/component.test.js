import assert from 'node:assert/strict';
import { test } from 'node:test';
import { backoffSchedule, classify, createRetry } from 'respite';
import { ask, component, runPython } from './host.js';

test('the example gets a real GET through, and sends a POST once', () => {
  const [first, second] = backoffSchedule({ baseDelay: 100, jitter: 0.6, seed: 7 });
  const lines = runPython(['retry_request.py', component]).trim().split('\n');
  assert.match(lines.splice(2, 1)[0], /^GET \/report: 429, waiting 1(0\d\d|100) ms$/);
  assert.deepEqual(lines, [
    `GET /report: 503, waiting ${first.toFixed()} ms`,
    `GET /report: RemoteDisconnected, waiting ${second.toFixed()} ms`,
    'GET /report: 200, done',
    'POST /orders: 503, unsafe',
  ]);
});

test('it imports nothing, and exports one interface', () => {
  const code = `
shape = Component.from_file(engine.store.engine, sys.argv[1]).type
answer = [list(shape.imports(engine.store.engine)), list(shape.exports(engine.store.engine))]`;
  assert.deepEqual(ask(code), [[], ['respite:retry/engine@0.1.0']]);
});

test('it classifies responses as the npm package does', () => {
  const headerSets = [
    [],
    [['Retry-After', '2.0']],
    [
      ['Retry-After', 'Tue Mar  3 07:05:09 2026'],
      ['Date', 'Tue, 03 Mar 2026 07:05:00 GMT'],
    ],
    [['RateLimit', '"api";r=0;t=9']],
    [['X-Should-Retry', 'false']],
  ];
  const statuses = Array.from({ length: 400 }, (_, index) => 200 + index);
  const replies = statuses.flatMap((status) => headerSets.map((headers) => [status, headers]));
  const expected = replies.map(([status, headers]) => {
    const { retry, kind = null, after = null } = classify(new Response(null, { status, headers }));
    return { retry, kind, after };
  });
  const code = `
policy = Policy(engine, {})
answer = [policy.classify(response(*reply)) for reply in given]`;
  assert.deepEqual(ask(code, replies), expected);
});

test('it classifies bodies and failures', () => {
  const code = `
policy = Policy(engine, {})
answer = [list(vars(policy.classify(outcome)).values()) for outcome in [
    response(429, body=b'{"error":{"type":"insufficient_quota"}}'),
    response(429, body=b'{"parameters":{"retry_after":3}}' + b" " * 20_000),
    failure("ECONNRESET"), failure("CERT_HAS_EXPIRED"), failure("40001"), failure("", "\\u2603"),
    TIMED_OUT, PERMANENT, SUCCESS,
]]`;
  assert.deepEqual(ask(code), [
    [false, 'permanent', null],
    [true, 'throttled', 3000],
    [true, 'network', null],
    [false, 'permanent', null],
    [true, 'unavailable', null],
    [true, 'unknown', null],
    [true, 'timeout', null],
    [false, 'permanent', null],
    [false, null, null],
  ]);
});

/** Each case is options, an outcome and a request in Python, and the call's first decision. */
function assertDecisions(cases) {
  const code = `
answer = []
for options, outcome, sent, _ in given:
    with Policy(engine, {"backoff": [50], "jitter": "none", **options}).call(lambda: 0.0) as call:
        answer.append([options, outcome, sent, call.decide(eval(outcome), eval(sent))])`;
  assert.deepEqual(ask(code, cases), cases);
}

test('a POST is repeated only when that is safe', () => {
  assertDecisions([
    [{}, 'response(503)', 'request("post")', 'unsafe'],
    [{}, 'TIMED_OUT', 'request("POST")', 'unsafe'],
    [{}, 'response(429)', 'request("POST")', 50],
    [{}, 'response(429, redirected=True)', 'request("POST")', 'unsafe'],
    [{}, 'failure("ECONNREFUSED")', 'request("POST")', 'unsafe'],
    [{}, 'failure("ECONNREFUSED")', 'request("POST", follows_redirects=False)', 50],
    [{}, 'failure("ECONNRESET")', 'request("POST", follows_redirects=False)', 'unsafe'],
    [{}, 'response(409)', 'request("POST", idempotency_key=True)', 50],
    [{ idempotentMethods: ['POST'] }, 'response(503)', 'request("POST")', 50],
  ]);
});

test('each limit ends a call with its own reason', () => {
  assertDecisions([
    [{}, 'response(404)', 'None', 'not-retryable'],
    [{}, 'response(503)', 'request("PUT", body_consumed=True)', 'body-consumed'],
    [{ maxRetries: 0 }, 'response(503)', 'None', 'max-retries'],
    [{ retryWindow: 49 }, 'response(503)', 'None', 'retry-window'],
    [{ totalTimeout: 50 }, 'response(503)', 'None', 'total-timeout'],
    [{}, 'response(503, [("Retry-After", "61")])', 'None', 'max-retry-after'],
  ]);
});

test("an attempt's time limit is the nearer of the two timeouts", () => {
  const code = `
def limits(options):
    with Policy(engine, options).call(iter([500.0, 500.0, 1400.0, 2000.0]).__next__) as call:
        return [call.time_limit() for _ in range(3)]
answer = [limits({}), limits({"attemptTimeout": 300, "totalTimeout": 1000})]`;
  assert.deepEqual(ask(code), [
    [null, null, null],
    [300, 100, 0],
  ]);
});

test('it refuses bad options in the words of the npm package', () => {
  const policies = [
    { retries: 3 },
    { nonsense: 1 },
    { maxRetries: -1 },
    { baseDelay: 'long' },
    { backoff: [] },
    { backoff: [1, -1] },
    { perKind: { throttled: { factor: 0 } } },
    { perKind: { throttled: { seed: 1 } } },
  ];
  const code = `answer = [refusal(lambda: Policy(engine, options, "retry")) for options in given]`;
  const messages = ask(code, policies);
  for (const [index, options] of policies.entries()) {
    assert.throws(() => createRetry(options), { message: messages[index] });
  }
});

test('it refuses what it could only ignore or get wrong, and lives on', () => {
  const code = `
policy = Policy(engine, {})
with policy.call() as call:
    answer = [refusal(action) for action in [
        lambda: Policy(engine, {"idempotencyKey": True}),
        lambda: Policy(engine, {"perKind": {"slow": {"baseDelay": 1}}}),
        lambda: policy.call(lambda: float("nan")).__enter__(),
        lambda: call.decide(response(0)),
        lambda: call.decide(SUCCESS),
        lambda: call.decide(SUCCESS),
    ]]`;
  assert.deepEqual(ask(code), [
    'respite: idempotencyKey is an option of the npm package only',
    'respite: unknown option perKind.slow.baseDelay',
    'respite: now must be a finite number',
    'respite: status must be from 100 to 999',
    null,
    'respite: the call has ended',
  ]);
});
