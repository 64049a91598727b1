import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { cases, real, simulated } from '../../bench/simulator/agreement.js';
import { cells, meanWrites } from '../../bench/simulator/aws.js';

function assertWithin5Percent(actual, expected, name) {
  assert.ok(Math.abs(actual - expected) <= 0.05 * expected, `${name}: ${actual}, not ${expected}`);
}

describe("reproduces AWS's contention experiment", () => {
  for (const cell of cells) {
    test(`${cell.clients} clients, ${cell.policy}`, async () => {
      assertWithin5Percent(await meanWrites(cell), cell.aws, 'writes');
    });
  }
});

describe('agrees with the real createFetch', () => {
  for (const example of cases) {
    test(example.name, async () => {
      const expected = await real(example);
      const actual = await simulated(example);
      for (const name in expected) assertWithin5Percent(actual[name], expected[name], name);
    });
  }
});
