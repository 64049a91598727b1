// Small versions of the outcome benchmark's scenarios. respite without its pacer stands in for the
// peers, so that these need none installed.
import assert from 'node:assert/strict';
import test from 'node:test';
import { createFetch } from 'respite';
import { measure } from '../../bench/outcomes/measure.js';
import { limited, outage, separate } from '../../bench/outcomes/scenarios.js';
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
