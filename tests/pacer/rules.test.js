import assert from 'node:assert/strict';
import test from 'node:test';
import { pacer } from 'respite';
import { seeded } from '../../bench/outcomes/random.js';
import { downUntil, failed, held, lastEnd, play, ROUND_TRIP, retries, stream } from './traffic.js';

const below = (value, limit) => assert.ok(value < limit, `${value} is not below ${limit}`);
const above = (value, limit) => assert.ok(value > limit, `${value} is not above ${limit}`);
const down = () => 503;

test('a first attempt is never delayed, however long the line', async () => {
  const calls = await play(stream(300, 20), downUntil(5000));
  above(held(calls), 200);
  for (const call of calls) assert.equal(call.sent[0], call.start);
});

test('isolated failures are retried within 100 ms and never held', async () => {
  for (const status of [503, 429]) {
    const server = ({ call, attempt }) => (call.index % 10 === 0 && attempt === 1 ? status : 200);
    const calls = await play(stream(300, 2), server);
    assert.deepEqual([held(calls), retries(calls).length], [0, 30]);
    for (const { sent } of calls) below(sent.at(-1) - sent[0], ROUND_TRIP + 100);
  }
});

test('a lone call is never slowed, and the pacer stays idle', async () => {
  const changes = [];
  const paced = pacer({ onChange: (change) => changes.push(change) });
  const [call] = await play(stream(1, 0), down, { seed: 1, pacer: paced });
  const [unpaced] = await play(stream(1, 0), down, { seed: 1, pacer: false });
  assert.deepEqual(call.sent, unpaced.sent);
  assert.deepEqual([call.sent.length, changes], [11, []]);
});

test('the backoff alone outlasts a 30 s outage, and sees its end within 20 s', async () => {
  const calls = await play(stream(500, 0), downUntil(30_000), { pacer: false });
  assert.equal(failed(calls), 0);
  below(lastEnd(calls), 50_000);
});

test('waiting uses up no retry', async () => {
  const calls = await play(stream(400, 25), downUntil(10_000), { maxRetries: 3 });
  assert.equal(failed(calls), 0);
});

test('while first attempts keep failing, no retry is spent on probing', async () => {
  const calls = await play(stream(1000, 20), downUntil(20_000 - 100));
  assert.deepEqual(
    retries(calls).filter((time) => time > 2000 && time < 19_900),
    [],
  );
  assert.equal(failed(calls), 0);
});

test('with no new calls, a trickle of probes finds the end of an outage', async () => {
  const calls = await play(stream(200, 0), downUntil(20_000));
  below(retries(calls).filter((time) => time < 20_000).length, 25);
  assert.equal(failed(calls), 0);
  below(lastEnd(calls), 35_000);
});

test('a recovered server gets the line gradually, oldest call first', async () => {
  const calls = await play(stream(1000, 10), downUntil(9900));
  const waited = calls.filter((call) => call.holds && call.sent.length === 2);
  const released = waited.map((call) => call.sent[1]);
  above(waited.length, 900);
  assert.deepEqual(released, retries(waited));
  below(released.filter((time) => time < 10_400).length, 100);
  below(released.at(-1), 20_000);
});

test('a held call gets a last attempt within maxHold, and those are spread out', async () => {
  for (const [maxHold, options] of [[60_000], [8000, { maxHold: 8000 }]]) {
    const calls = await play(stream(300, 0), down, { pacer: pacer(options) });
    const waited = calls.filter((call) => call.sent.length === 2);
    above(waited.length, 270);
    for (const call of calls) above(call.sent.length, 1);
    for (const call of waited) {
      assert.deepEqual([call.status, call.stopReason], [503, 'pacer']);
      below(call.sent[1], maxHold);
    }
    const times = retries(waited);
    above(times[200] - times[50], maxHold / 20);
  }
});

test('a call is not held past its own limits', async () => {
  for (const limit of ['totalTimeout', 'retryWindow']) {
    const calls = await play(stream(100, 0), down, { [limit]: 5000 });
    above(held(calls), 80);
    for (const call of calls) above(call.sent.length, 1);
    below(lastEnd(calls), 5000 + 2 * ROUND_TRIP);
  }
});

test('a retry never comes sooner than Retry-After', async () => {
  const refusal = { status: 429, headers: { 'retry-after': '3' } };
  const calls = await play(stream(100, 0), ({ attempt }) => (attempt === 1 ? refusal : 200));
  above(held(calls), 50);
  above(retries(calls)[0], 3000);
});

test('a line drains as fast when the answers are 404s', async () => {
  const ends = [];
  for (const status of [200, 404]) {
    ends.push(lastEnd(await play(stream(500, 0), ({ time }) => (time < 1000 ? 503 : status))));
  }
  below(ends[1], ends[0] * 1.1);
});

test('the pacer comes to rest after an outage, and says so', async () => {
  const states = [];
  const paced = pacer({ onChange: ({ state }) => states.push(state) });
  await play(stream(1500, 4), downUntil(1000), { pacer: paced });
  assert.deepEqual([states, paced.state], [['pacing', 'idle'], 'idle']);
});

test('an outage long past does not slow later calls', async () => {
  const later = stream(2, 0, '/items', 3_600_000);
  const server = ({ time, attempt }) => (time < 1e6 || attempt === 1 ? 503 : 200);
  const calls = await play([...stream(50, 0), ...later], server);
  assert.deepEqual([held(calls.slice(50)), failed(calls.slice(50))], [0, 0]);
});

for (const status of [503, 429]) {
  test(`after an outage, ${status}s that have nothing to do with load do not choke the line`, async () => {
    const random = seeded(status);
    const server = ({ time }) => (time < 1000 || random() < 0.2 ? status : 200);
    const calls = await play(stream(3000, 10), server);
    assert.equal(failed(calls), 0);
    const late = calls.slice(2000).map((call) => call.end - call.start);
    below(late.reduce((sum, latency) => sum + latency) / late.length, 200);
  });
}
