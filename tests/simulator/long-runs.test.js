import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { simulate, tune } from 'respite/simulate';
import { memoryInUse } from '../support/memory.js';

const scenario = { type: 'herd', clients: 5000, outage: 2000, capacity: 1000 };
const search = { baseDelay: [100, 500], maxDelay: [5000], maxRetries: [10], jitter: ['full'] };
const runs = {
  simulate: (options) => simulate(scenario, {}, { seed: 1, ...options }),
  tune: (options) => tune(scenario, {}, { seed: 1, search, ...options }),
};

/** Makes every run a long one, however fast the machine. */
function slowDown(t) {
  let time = 0;
  t.mock.method(Date, 'now', () => (time += 100));
}

for (const [name, run] of Object.entries(runs)) {
  describe(name, () => {
    test('reports rising progress that ends with 1', async (t) => {
      slowDown(t);
      const shares = [];
      await run({ onProgress: (done) => shares.push(done) });
      assert.deepEqual(
        shares,
        shares.toSorted((a, b) => a - b),
      );
      assert.ok(shares[0] >= 0 && shares.some((done) => done > 0 && done < 1));
      assert.equal(shares.at(-1), 1);
    });

    test('lets timers fire, and rejects with the reason if one of them aborts it', async (t) => {
      slowDown(t);
      const controller = new AbortController();
      setTimeout(() => controller.abort('enough'));
      const onProgress = () => assert.equal(controller.signal.aborted, false);
      await assert.rejects(
        run({ signal: controller.signal, onProgress }),
        (reason) => reason === 'enough',
      );
    });

    test('does not start once aborted', async () => {
      const onProgress = () => assert.fail('started');
      await assert.rejects(run({ signal: AbortSignal.abort(), onProgress }), {
        name: 'AbortError',
      });
    });

    test('ends with what onProgress throws', async (t) => {
      slowDown(t);
      const error = new Error('stop');
      const onProgress = t.mock.fn(() => {
        throw error;
      });
      await assert.rejects(run({ onProgress }), (thrown) => thrown === error);
      assert.equal(onProgress.mock.callCount(), 1);
    });

    test('gives the same result while another run takes turns with it', async (t) => {
      const alone = await run();
      slowDown(t);
      assert.deepEqual(await Promise.all([run(), run()]), [alone, alone]);
    });
  });
}

test('a run finishes under fake timers', async (t) => {
  t.mock.timers.enable({ apis: ['Date', 'setTimeout'] });
  t.mock.method(globalThis, 'queueMicrotask', () => {});
  assert.equal((await simulate({ ...scenario, clients: 100_000 })).calls, 100_000);
});

test('a large run gives its memory back, finished or aborted', async (t) => {
  const large = { ...scenario, clients: 200_000, capacity: Infinity };
  const before = await memoryInUse();
  await simulate(large);
  slowDown(t);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort('enough') };
  await assert.rejects(simulate(large, {}, options));
  t.mock.reset();
  const kept = (await memoryInUse()) - before;
  assert.ok(kept < 4e6, `${kept} bytes kept`);
});

test('progress moves with time in a storm whose calls never end', async (t) => {
  slowDown(t);
  const shares = [];
  const storm = { type: 'herd', clients: 100, outage: 60_000, timeLimit: 10_000 };
  await simulate(
    storm,
    { baseDelay: 0, maxRetries: Infinity },
    { onProgress: (done) => shares.push(done) },
  );
  assert.ok(Math.abs(shares[shares.length >> 1] - 0.5) < 0.1);
});
