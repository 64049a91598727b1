// Plays one scenario against one client, on real sockets and in real time.
import { setTimeout as sleep } from 'node:timers/promises';
import { plan, summarize } from './measure.js';
import { createNginx } from './nginx.js';

export async function measureOnNginx(scenario, createClient) {
  const calls = plan(scenario);
  const nginx = await createNginx(scenario.server);
  const clients = [];
  let wasted = 0;

  const realFetch = globalThis.fetch;
  globalThis.fetch = async (input, init) => {
    const call = calls[new URL(input.url ?? input).searchParams.get('call')];
    const isRetry = call.attempts++ > 0;
    let response;
    try {
      response = await realFetch(input, init);
      // Read here for every client alike, since an unread body would hold its connection.
      await response.clone().arrayBuffer();
      return response;
    } finally {
      if (isRetry && !response?.ok) wasted++;
    }
  };

  async function interrupt({ start, length }) {
    await sleep(start);
    await nginx.stop();
    await sleep(length);
    await nginx.start();
  }

  async function play(call, index) {
    await sleep(call.start);
    clients[call.process] ??= createClient();
    call.start = performance.now();
    call.ok = await clients[call.process](`${nginx.origin}/v1/items?call=${index}`).then(
      (response) => response.ok,
      () => false,
    );
    call.settled = performance.now();
  }

  try {
    await nginx.start();
    const { outage } = scenario.server;
    await Promise.all([outage && interrupt(outage), ...calls.map(play)]);
    return summarize(calls, wasted, performance.now());
  } finally {
    globalThis.fetch = realFetch;
    await nginx.remove();
  }
}
