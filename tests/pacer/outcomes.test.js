// Small versions of the outcome benchmark's scenarios. respite without its pacer stands in for the
// peers, so that these need none installed.
import assert from 'node:assert/strict';
import test from 'node:test';
import { createFetch } from 'respite';
import { measure } from '../../bench/outcomes/measure.js';
import { limited, mixed, outage, separate } from '../../bench/outcomes/scenarios.js';
import { idealMean } from '../../bench/outcomes/targets.js';

async function check(scenario, limits) {
  const result = await measure({ seed: 1, ...scenario }, createFetch);
  assert.equal(result.success, 1);
  for (const [figure, limit] of Object.entries(limits)) {
    assert.ok(result[figure] <= limit, `${figure} is ${result[figure]}, above ${limit}`);
  }
}

const unpaced = (scenario) =>
  measure({ seed: 1, ...scenario }, () => createFetch({ pacer: false }));

test('an outage wastes a twentieth of what backoff alone does, and ends when the server is back', async () => {
  const scenario = outage(12, 60, 3);
  await check(scenario, { wasted: (await unpaced(scenario)).wasted / 20, p99: 15_000 });
});

test('a blip wastes a tenth of what backoff alone does, at little cost in latency', async () => {
  const scenario = outage(1.5, 150, 3, { status: 0, duration: 10_000 });
  const { wasted, mean } = await unpaced(scenario);
  await check(scenario, { wasted: wasted / 10, mean: mean * 1.25 });
});

for (const limit of [{}, { retryAfter: 1 }, { model: 'fixedWindow', window: 1000 }]) {
  const scenario = limited(800, 40, 1, limit);
  test(`a batch of ${scenario.label} goes nearly as fast as the limit allows`, () =>
    check(scenario, { wasted: 80, mean: 1.35 * idealMean(scenario) }));
}

test('separate clients that fail at once spread out, with under four wasted retries each', () =>
  check(separate(500, 100, 2), { wasted: 2000, mean: 7000 }));

for (const scenario of [
  mixed(2000, 100, 0.1, 500),
  mixed(2000, 20_000, 0.02, 500),
  mixed(2000, 20_000, 0.3, 429),
]) {
  test(`failures that load does not cause lose no call of ${scenario.label}`, async () =>
    check(scenario, { wasted: (await unpaced(scenario)).wasted / 5, mean: 25_000 }));
}

test('calls that keep coming faster than a limit allows waste few retries on trials', async () => {
  const scenario = { ...limited(0, 100, 1, {}), rate: 200, duration: 10_000 };
  await check(scenario, { wasted: (await unpaced(scenario)).wasted / 20 });
});
