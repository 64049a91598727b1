// Plays a scenario against respite and every peer. The peers take most of the time and change only
// with the benchmark's own files, so their results are kept.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createFetch } from 'respite';
import { measure } from './measure.js';
import { peers } from './peers.js';
import { measureOnNginx } from './real.js';

const CACHE = new URL('../node_modules/.cache/outcomes/', import.meta.url);
const inputs = [
  '../package-lock.json',
  'clock.js',
  'measure.js',
  'peers.js',
  'random.js',
  'servers.js',
]
  .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
  .join();

async function measurePeer(scenario, name, fresh) {
  const key = createHash('sha256').update(JSON.stringify([inputs, scenario, name]));
  const file = new URL(`${key.digest('hex')}.json`, CACHE);
  if (fresh || !existsSync(file)) {
    const result = await measure(scenario, peers[name]);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(file, JSON.stringify(result));
  }
  return JSON.parse(readFileSync(file, 'utf8'));
}

/** Each client's result, by name. */
export async function measureAll(scenario, fresh) {
  const worker = new Worker(new URL('subject.js', import.meta.url), { workerData: scenario });
  const [results] = await once(worker, 'message');
  for (const name of Object.keys(peers)) results[name] = await measurePeer(scenario, name, fresh);
  return results;
}

/** Real time is slow, so only the peers that set the targets in virtual time take part. */
export async function measureAllOnNginx(scenario) {
  const results = { respite: await measureOnNginx(scenario, createFetch) };
  for (const name of ['p-retry', 'cockatiel, 1 s breaker']) {
    results[name] = await measureOnNginx(scenario, peers[name]);
  }
  return results;
}
