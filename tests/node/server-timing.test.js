import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classify, createFetch, failureInfo, retryWithBackoff } from 'respite';
import { serve } from '../support/server.js';
import { assertBetween, gaps, quick, reply, script, virtualClock } from './helpers.js';

// A date that is read as local time is then wrong.
process.env.TZ = 'Asia/Tokyo';

/** The server's clock, which is far from ours. */
const date = 'Tue, 03 Mar 2026 07:05:00 GMT';
const epoch = Date.parse(date) / 1000;
const spent = { 'x-ratelimit-remaining': '0' };

/** The wait that a call takes from one real response. */
async function waitFrom(t, headers, body, status = 429) {
  const { url } = await serve(t, { status, headers: { date, ...headers }, body });
  return failureInfo(await createFetch({ maxRetries: 0 })(url)).retryAfter;
}

for (const [value, expected] of [
  ['0', 0],
  ['120', 120_000],
  ['2.0', 2000],
  ['0.25', 250],
  ['  7  ', 7000],
  ['5, 10', 10_000],
  [['10', '5'], 10_000],
  ['2592000', 2_592_000_000],
  ['Tue, 03 Mar 2026 07:05:09 GMT', 9000],
  ['Tuesday, 03-Mar-26 07:05:09 GMT', 9000],
  ['Tue Mar  3 07:05:09 2026', 9000],
  ['Tue, 03 Mar 2026 07:05:60 GMT', 60_000],
  ['Tue, 03 Mar 2026 07:04:00 GMT', 0],
  ['Wednesday, 03-Mar-60 07:05:00 GMT', Date.UTC(2060, 2, 3, 7, 5) - epoch * 1000],
  ['Wednesday, 03-Mar-99 07:05:00 GMT', 0],
  ...[
    '-3',
    '',
    'soon',
    '1e3',
    '0x10',
    'NaN',
    'Infinity',
    '5 seconds',
    'Tue, 32 Mar 2026 07:05:09 GMT',
  ].map((garbage) => [garbage]),
]) {
  test(`Retry-After ${JSON.stringify(value)} means ${expected ?? 'nothing'}`, async (t) => {
    assert.equal(await waitFrom(t, { 'retry-after': value }), expected);
  });
}

for (const [name, headers, expected, body, status] of [
  [
    'retry-after-ms outranks Retry-After',
    { 'retry-after-ms': '1500.5', 'retry-after': '9' },
    1500.5,
  ],
  ["Azure's milliseconds", { 'x-ms-retry-after-ms': '250', 'retry-after': '9' }, 250],
  ["AWS's milliseconds", { 'x-amz-retry-after': '250' }, 250],
  [
    "OpenAI's durations",
    {
      'x-ratelimit-remaining-tokens': '0',
      'x-ratelimit-reset-tokens': '6m0s',
      'x-ratelimit-remaining-requests': '4',
      'x-ratelimit-reset-requests': '1h',
    },
    360_000,
  ],
  [
    "OpenAI's short durations",
    { 'x-ratelimit-remaining-requests': '0', 'x-ratelimit-reset-requests': '20ms' },
    20,
  ],
  [
    "Anthropic's timestamps",
    {
      'anthropic-ratelimit-requests-remaining': '0',
      'anthropic-ratelimit-requests-reset': '2026-03-03T07:05:09Z',
    },
    9000,
  ],
  ["GitHub's epoch seconds, on a 403", { ...spent, 'x-ratelimit-reset': epoch + 9 }, 9000, '', 403],
  [
    "GitHub's secondary limit",
    {},
    60_000,
    '{"message":"You have exceeded a secondary rate limit"}',
    403,
  ],
  ['epoch milliseconds', { ...spent, 'x-ratelimit-reset': (epoch + 9) * 1000 }, 9000],
  [
    "Discord's headers",
    { ...spent, 'x-ratelimit-reset': epoch + 50.5, 'x-ratelimit-reset-after': '1.25' },
    1250,
  ],
  ["Discord's body", {}, 1250, '{"message":"You are being rate limited.","retry_after": 1.25}'],
  ["Telegram's body", {}, 3000, '{"ok":false,"error_code":429,"parameters":{"retry_after":3}}'],
  ['RateLimit to draft 06', { 'ratelimit-remaining': '0', 'ratelimit-reset': '9' }, 9000],
  ['RateLimit draft 07', { ratelimit: 'limit=60, remaining=0, reset=9' }, 9000],
  ['RateLimit from draft 08', { ratelimit: '"day";r=7;t=800, "api";r=0;t=9' }, 9000],
  ['Retry-After outranks a reset', { 'retry-after': '2', ratelimit: '"api";r=0;t=9' }, 2000],
  [
    'a reset is ignored while something remains',
    { 'x-ratelimit-remaining': '1', 'x-ratelimit-reset': '9' },
  ],
  ['a reset is ignored with no count', { 'x-ratelimit-reset': '9' }],
  ['a cached RateLimit is ignored', { age: '30', ratelimit: '"api";r=0;t=9' }],
  ['a malformed RateLimit is ignored', { ratelimit: '"api";r=none;t=9' }],
]) {
  test(`server timing: ${name}`, async (t) => {
    assert.equal(await waitFrom(t, headers, body, status), expected);
  });
}

test('a date is measured against our clock when the response has no Date', (t) => {
  virtualClock(t).setSystemTime(epoch * 1000 + 4000);
  assert.equal(
    classify(reply(503, { 'retry-after': 'Tue, 03 Mar 2026 07:05:09 GMT' })()).after,
    5000,
  );
});

test('a 429 whose body says that the quota is spent is not retried', async (t) => {
  const codes = [
    'credit_balance_exhausted',
    'organization_usage_limit_exceeded',
    'organization_spend_limit_exceeded',
    'project_spend_limit_exceeded',
  ];
  for (const error of [
    { type: 'insufficient_quota' },
    { details: { error_code: 'enforced_spend_limit_reached' } },
    ...codes.map((code) => ({ code })),
  ]) {
    const { url, requests } = await serve(t, { status: 429, body: JSON.stringify({ error }) });
    const response = await createFetch(quick)(url);
    assert.deepEqual(
      [requests.length, failureInfo(response).kind, await response.json()],
      [1, 'permanent', { error }],
    );
  }
});

async function waitAfter(clock, retryAfter, options) {
  const fn = script(reply(503, { 'retry-after': retryAfter }), 'done');
  await clock.settle(retryWithBackoff(fn, { jitter: 'none', ...options }));
  return gaps(fn.times)[0];
}

test("the server's time gets up to 10% of jitter, upward only", async (t) => {
  const clock = virtualClock(t);
  const waits = [];
  for (let seed = 0; seed < 100; seed++) waits.push(await waitAfter(clock, '10', { seed }));
  assertBetween(Math.min(...waits), 10_000, 10_100);
  assertBetween(Math.max(...waits), 10_900, 11_000);
});

test("the wait is the longer of the backoff and the server's time, which maxDelay does not cap", async (t) => {
  const clock = virtualClock(t);
  for (const retryAfter of ['0', '0.5', 'garbage', '-3'])
    assert.equal(await waitAfter(clock, retryAfter), 1000);
  assertBetween(await waitAfter(clock, '60', { maxDelay: 5 }), 60_000, 66_000);
  assertBetween(
    await waitAfter(clock, '2592000', { maxRetryAfter: Infinity }),
    2_592_000_000,
    2_851_200_000,
  );
});

test('a wait past maxRetryAfter or retryWindow stops the call now', async (t) => {
  const clock = virtualClock(t);
  for (const [retryAfter, options, stopReason] of [
    ['61', {}, 'maxRetryAfter'],
    ['2592000', {}, 'maxRetryAfter'],
    ['9'.repeat(400), {}, 'maxRetryAfter'],
    ['2', { maxRetryAfter: 1999 }, 'maxRetryAfter'],
    ['2', { retryWindow: 1999 }, 'retryWindow'],
  ]) {
    const response = await clock.settle(
      retryWithBackoff(reply(503, { 'retry-after': retryAfter }), options),
    );
    assert.deepEqual([failureInfo(response).stopReason, clock.now], [stopReason, 0]);
  }
});

test('a real retry comes no sooner than the server asked', async (t) => {
  const { url, requests } = await serve(
    t,
    { status: 429, headers: { 'retry-after': '0.15' } },
    200,
  );
  await createFetch(quick)(url);
  assertBetween(requests[1].time - requests[0].time, 150, Infinity);
});
