// A worker process of bullmq-fleet.test.js.
import { Queue, Worker } from 'bullmq';
import { ensureOk } from 'respite';
import { retryPolicy } from 'respite/bullmq';

const { name, connection, url, options } = JSON.parse(process.argv[2]);
const policy = retryPolicy(new Queue(name, { connection }), options);

async function charge(job, { idempotencyKey, attempt, signal }) {
  const headers = { 'Idempotency-Key': idempotencyKey, worker: process.pid, attempt };
  const body = JSON.stringify(job.data);
  return ensureOk(await fetch(url, { method: 'POST', headers, body, signal })).text();
}

const worker = new Worker(name, policy.wrap(charge), {
  ...policy.workerOptions,
  connection,
  concurrency: 3,
  lockDuration: 3000,
  stalledInterval: 500,
  // A busy machine may let a living worker's lock lapse too.
  maxStalledCount: 100,
});
await worker.waitUntilReady();
process.on('disconnect', () => process.exit());
process.send('ready');
