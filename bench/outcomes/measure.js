// Plays one scenario against one client, in virtual time.
import { inVirtualTime } from './clock.js';
import { seeded } from './random.js';
import { createServer } from './servers.js';

/** A call is lost unless it succeeds within this time. */
export const DEADLINE = 60_000;
/** The run ends this long after its last call began. */
const AFTERMATH = 120_000;

const slug = (number) =>
  [...number.toString(20)]
    .map((digit) => 'bcdfghklmnprstvwaeio'[Number.parseInt(digit, 20)])
    .join('');
const paths = {
  plain: (route) => `/v1/${route}`,
  ids: (route, index) => `/v1/${route}/${1000 + index}`,
  slugs: (route, index) => `/v1/${route}/${slug(8000 + index)}/details`,
};

/** The calls of a scenario: a batch at time 0, and Poisson arrivals for `duration`. */
export function plan({ batch = 0, rate = 0, duration = 0, processes = 1, brokenShare = 0, seed }) {
  const random = seeded(seed);
  const starts = new Array(batch).fill(0);
  const gap = () => (-Math.log(1 - random()) * 1000) / rate;
  for (let time = gap(); time < duration; time += gap()) starts.push(time);
  return starts.map((start, index) => ({
    start,
    process: index % processes,
    isBroken: random() < brokenShare,
    attempts: 0,
  }));
}

/** Calls to a broken route cannot succeed, so they count only towards the wasted retries. */
export function summarize(calls, wasted, end) {
  const healthy = calls.filter((call) => !call.isBroken);
  const latencies = healthy
    .map(({ start, settled = end, ok }) => Math.max(settled - start, ok ? 0 : DEADLINE))
    .sort((a, b) => a - b);
  return {
    calls: healthy.length,
    success: latencies.filter((latency) => latency < DEADLINE).length / healthy.length,
    wasted,
    mean: latencies.reduce((sum, latency) => sum + latency, 0) / healthy.length,
    p99: latencies[Math.ceil(0.99 * healthy.length) - 1],
  };
}

function toResponse({ status, retryAfter }) {
  if (status === 0) {
    const cause = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
    throw new TypeError('fetch failed', { cause });
  }
  return new Response(null, { status, headers: retryAfter ? { 'retry-after': retryAfter } : {} });
}

/**
 * `createClient()` makes one process's client: a function from a URL to a `Response`, which sends
 * through the global `fetch`. `onAnswer(time, isRetry, status)` sees each request at the server.
 * In a `mended` scenario the broken route works, which gives the healthy calls' baseline.
 */
export function measure(scenario, createClient, onAnswer) {
  const { seed, latency = 20, path = 'plain', routes = ['items'] } = scenario;
  return inVirtualTime(seed + 1e6, async (clock) => {
    const calls = plan(scenario);
    const network = seeded(seed + 2e6);
    const server = createServer(scenario.server, seeded(seed + 3e6));
    let wasted = 0;

    const realFetch = globalThis.fetch;
    globalThis.fetch = async (input) => {
      const url = String(input.url ?? input);
      const call = calls[url.slice(url.indexOf('=') + 1)];
      const isRetry = call.attempts++ > 0;
      const oneWay = (latency * (0.5 + network())) / 2;
      const answer = await new Promise((resolve) => {
        clock.after(oneWay, () => {
          const answer = server(clock.now, call.isBroken && !scenario.mended);
          if (isRetry && answer.status !== 200) wasted++;
          onAnswer?.(clock.now, isRetry, answer.status);
          clock.after(answer.work + oneWay, () => resolve(answer));
        });
      });
      return toResponse(answer);
    };

    const clients = [];
    for (const [index, call] of calls.entries()) {
      clock.after(call.start, async () => {
        clients[call.process] ??= createClient();
        const route = call.isBroken ? 'reports' : routes[Math.floor(network() * routes.length)];
        const url = `https://api.test${paths[path](route, index)}?call=${index}`;
        call.ok = await clients[call.process](url).then(
          (response) => response.ok,
          () => false,
        );
        call.settled = clock.now;
      });
    }
    await clock.run(calls.at(-1).start + AFTERMATH);
    globalThis.fetch = realFetch;
    return summarize(calls, wasted, clock.now);
  });
}
