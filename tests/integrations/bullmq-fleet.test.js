import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { Queue } from 'bullmq';
import { retryPolicy } from 'respite/bullmq';
import { serve } from '../support/server.js';
import { eventually } from './helpers.js';
import { startRedis } from './redis.js';

const connection = await startRedis();

/** A queue with two worker processes, by process id. */
async function fleet(t, name, url, options) {
  const queue = new Queue(name, { connection });
  const children = [1, 2].map(() =>
    fork(new URL('fleet-worker.js', import.meta.url), [
      JSON.stringify({ name, connection, url, options }),
    ]),
  );
  t.after(() => {
    for (const child of children) child.kill('SIGKILL');
    return queue.close();
  });
  await Promise.all(children.map((child) => once(child, 'message')));
  return { queue, workers: new Map(children.map((child) => [`${child.pid}`, child])) };
}

test('with a worker killed mid-job, no job is lost and each effect applies once', async (t) => {
  const receipts = new Map();
  const effects = [];
  let killed;
  const { url, requests } = await serve(t, ({ headers, body }) => {
    const order = JSON.parse(body);
    const key = headers['idempotency-key'];
    if (order % 4 === 1 && headers.attempt === '1') return 503;
    if (!receipts.has(key)) receipts.set(key, `receipt ${effects.push(order)}`);
    // The effect has been applied, and its worker dies before it can hear so.
    if (order === 20 && !killed) {
      killed = headers.worker;
      return void workers.get(killed).kill('SIGKILL');
    }
    return {
      status: order % 4 === 2 && headers.attempt === '1' ? 502 : 200,
      body: receipts.get(key),
    };
  });
  const { queue, workers } = await fleet(t, 'orders', url, { baseDelay: 20 });
  const orders = Array.from({ length: 60 }, (_, index) => index);
  await queue.addBulk(orders.map((data) => ({ name: 'charge', data })));

  await eventually(async () => (await queue.getJobCountByTypes('completed', 'failed')) === 60);
  assert.equal(await queue.getCompletedCount(), 60);
  assert.deepEqual(
    effects.toSorted((one, other) => one - other),
    orders,
  );
  for (const job of await queue.getCompleted())
    assert.equal(job.returnvalue, `receipt ${effects.indexOf(job.data) + 1}`);
  const sent = requests.filter(({ body }) => `${body}` === '20').map(({ headers }) => headers);
  assert.equal(sent[0].worker, killed);
  assert.notEqual(sent.at(-1).worker, killed);
  assert.equal(sent.at(-1)['idempotency-key'], sent[0]['idempotency-key']);
});

test('a job that is not idempotent is failed, not repeated, when its worker dies', async (t) => {
  const kill = ({ headers }) => void workers.get(headers.worker).kill('SIGKILL');
  const { url, requests } = await serve(t, kill, 200);
  const { queue, workers } = await fleet(t, 'unsafe', url, { idempotent: false });
  await queue.add('charge', 1);
  const job = await eventually(async () => (await queue.getFailed())[0]);
  const { stopReason, label, attempts } = await retryPolicy(queue).failure(job);
  assert.deepEqual([stopReason, label, attempts, requests.length], ['unsafe', 'unsafe', 1, 1]);

  await job.retry();
  await eventually(() => queue.getCompletedCount());
  assert.equal(requests.length, 2);
});

test('a Retry-After that one worker gets pauses the other too', async (t) => {
  const { url, requests } = await serve(t, { status: 429, headers: { 'Retry-After': '3' } }, 200);
  const { queue } = await fleet(t, 'throttled', url, { baseDelay: 1 });
  await queue.add('charge', 0);
  await eventually(async () => requests.length > 1 || (await queue.getDelayedCount()));
  await queue.addBulk([1, 2, 3, 4, 5, 6, 7, 8].map((data) => ({ name: 'charge', data })));
  await eventually(async () => (await queue.getCompletedCount()) === 9);
  // Redis counts whole milliseconds, on another clock.
  for (const { time } of requests.slice(1)) assert.ok(time - requests[0].time >= 2990);
});
