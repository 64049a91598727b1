import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate, tune } from 'respite/simulate';

const herd = { type: 'herd', clients: 300, outage: 3000, capacity: 100 };
const seed = 1;
const tuning = await tune(herd, {}, { seed });
const costs = ({ summary }) => [summary.latency.p99, summary.wastedRetries];

test('tries every combination, and recommends one that meets the goals', () => {
  assert.equal(new Set(tuning.candidates.map(({ policy }) => JSON.stringify(policy))).size, 256);
  for (const { summary, meetsGoals } of tuning.candidates)
    assert.equal(meetsGoals, summary.successRate >= 0.999);
  assert.ok(tuning.best.includes(tuning.recommended));
  assert.equal(tuning.recommended.meetsGoals, true);
  assert.notEqual(tuning.recommended.policy.jitter, 'none');
});

test('a candidate is what simulate reports for its policy laid over the rest', async () => {
  const policy = { factor: 1.5, baseDelay: 1, totalTimeout: 9000 };
  const search = { maxDelay: [2000], maxRetries: [Infinity], jitter: [0.5, 'equal'] };
  const { candidates, seed } = await tune(herd, {}, { policy, search });
  assert.equal(candidates.length, 8);
  for (const candidate of candidates) {
    const report = await simulate(herd, { ...policy, ...candidate.policy }, { seed });
    assert.deepEqual({ ...report, ...candidate.summary }, report);
  }
});

test('the best are those that nothing beats on both latency and waste, fastest first', () => {
  const passing = tuning.candidates.filter(({ meetsGoals }) => meetsGoals).map(costs);
  const unbeaten = passing.filter(
    ([p99, waste]) => !passing.some(([a, b]) => a <= p99 && b <= waste && (a < p99 || b < waste)),
  );
  const expected = [...new Map(unbeaten)].sort(([a], [b]) => a - b);
  assert.ok(expected.length > 1);
  assert.deepEqual(tuning.best.map(costs), expected);
});

test('sensitivity varies one option of the recommended policy at a time', () => {
  const options = tuning.sensitivity.map(({ option }) => option);
  assert.deepEqual(options, ['baseDelay', 'maxDelay', 'maxRetries', 'jitter']);
  for (const { option, candidates, spread } of tuning.sensitivity) {
    assert.equal(new Set(candidates.map(({ policy }) => policy[option])).size, 4);
    for (const { policy } of candidates)
      assert.deepEqual(policy, { ...tuning.recommended.policy, [option]: policy[option] });
    const wasted = candidates.map(({ summary }) => summary.wastedRetries);
    assert.equal(spread.wastedRetries, Math.max(...wasted) - Math.min(...wasted));
  }
});

test('a goal for latency or for waste moves the recommendation to that end', async () => {
  const [fastest, leanest] = [tuning.best[0], tuning.best.at(-1)];
  const recommend = async (goals) => (await tune(herd, goals, { seed })).recommended;
  assert.deepEqual(await recommend({ p99: fastest.summary.latency.p99 }), fastest);
  assert.deepEqual(await recommend({ wastedRetries: leanest.summary.wastedRetries }), leanest);
});

test('when nothing meets the goals, it says so and recommends the nearest', async () => {
  const { recommended } = await tune(herd, { p99: 100 }, { seed });
  assert.deepEqual(recommended, { ...tuning.best[0], meetsGoals: false });
  const hopeless = await tune({ ...herd, clients: 5, outage: 8e7, timeLimit: 1000 });
  assert.equal(hopeless.recommended.meetsGoals, false);
  assert.deepEqual(hopeless.sensitivity[0].spread.p99, 0);
});
