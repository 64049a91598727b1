// 200,000 calls of `createFetch` over real sockets. An unhandled rejection ends the process.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createFetch, failureInfo, pacer, rateLimiter } from 'respite';
import { assertReached, soak } from './rounds.js';

const server = fork(new URL('server.js', import.meta.url));
const [port] = await once(server, 'message');

const { signal } = new AbortController();
const limiter = rateLimiter({ concurrency: 150 });
// Short holds keep the run short.
const brief = pacer({ maxHold: 300 });
const api = createFetch({ baseDelay: 5, attemptTimeout: 1000, limiter, pacer: brief, signal });

function send(path, number, signal) {
  const url = `http://127.0.0.1:${port}${path}`;
  const body = path;
  switch (number % 5) {
    case 0:
      return api(url, { method: 'POST', body, signal });
    case 1:
      // With redirects off, a refused connection proves that it never left, so it is sent again.
      return api(url, { method: 'POST', body, signal, redirect: 'error' });
    case 2:
      return api(new Request(url, { method: 'PUT', body }), { signal });
    default:
      return api(url, { signal });
  }
}

async function task(number) {
  const path = `/items/${number}`;
  const controller = new AbortController();
  let response;
  let timer = number % 101 === 0 ? setTimeout(() => controller.abort(), 1) : undefined;
  try {
    response = await send(path, number, controller.signal);
    // Only the caller can end a body that stalls once it has been handed over.
    timer ??= setTimeout(() => controller.abort(), 1000);
    const body = await response.text();
    if (response.ok) assert.equal(body, path);
    return response.ok ? 'ok' : 'errorStatus';
  } catch (error) {
    if (response && controller.signal.aborted) return 'bodyAborted';
    if (response && error.message === 'terminated') return 'bodyCut';
    const reason = failureInfo(error)?.stopReason;
    if (!reason) throw error;
    return reason;
  } finally {
    clearTimeout(timer);
  }
}

let counts;
/** A connection that was opened for a request that has since been aborted closes a while later. */
async function rest() {
  for (let time = 0; time < 2; time++) {
    server.send('counts');
    [counts] = await once(server, 'message');
    await sleep(3000);
  }
}

const endings = await soak({
  total: 200_000,
  concurrency: 200,
  task,
  signal,
  parts: [limiter, brief],
  rest,
});
server.disconnect();
console.log(counts);
assertReached(endings, 'ok', 'errorStatus', 'unsafe', 'aborted', 'bodyAborted', 'bodyCut');
assert.ok(counts.restarts > 0 && counts.requests >= 200_000);
assert.equal(counts.duplicates, 0, 'an unsafe request arrived twice');
assert.equal(counts.wrongBodies, 0, 'a request was sent with another body');
