// Simulations run here, so that the sliders never wait for one.
import { expose } from 'comlink';
import {
  type Policy,
  type Report,
  type Scenario,
  type Summary,
  simulate,
  type Tuning,
  tune,
} from 'respite/simulate';
import { type PolicySettings, policyOf } from './policy.js';
import { jitters } from './settings.js';

/** What to simulate. It is plain data, since a breaker or a pacer cannot cross to a worker. */
export interface Question {
  scenario: Scenario;
  policy: PolicySettings;
  seed: number;
}

/** Several policies' reports on one scenario. */
export interface Comparison {
  scenario: Scenario;
  reports: Report[];
}

/** A search's results, and those of the policy that it started from. */
export type Search = Tuning & { before: Summary };

/** Every value is a stop of its slider, so that any result can be applied and kept in a link. */
const search = {
  baseDelay: [10, 50, 250, 1000, 2000],
  maxDelay: [1000, 4000, 15_000, 60_000],
  maxRetries: [3, 6, 12, 20],
  jitter: jitters,
};

const timelines = 32;

/** Several runs as one, which `watch` can follow and stop. */
function startComparison(scenario: Scenario, policies: Policy[], seed: number) {
  const controller = new AbortController();
  const watch = { done: 0, stop: () => controller.abort() };
  async function run(): Promise<Comparison> {
    const reports: Report[] = [];
    const onProgress = (done: number) => {
      watch.done = (reports.length + done) / policies.length;
    };
    const options = { seed, signal: controller.signal, timelines, onProgress };
    for (const policy of policies) reports.push(await simulate(scenario, policy, options));
    return { scenario, reports };
  }
  return { watch, result: run() };
}

let latest: ReturnType<typeof startComparison> | undefined;

const jobs = {
  compare: (scenario: Scenario, policies: Policy[], seed: number) =>
    startComparison(scenario, policies, seed).result,
  compareJitters({ scenario, policy, seed }: Question) {
    const policies = jitters.map((jitter) => policyOf({ ...policy, jitter }));
    latest = startComparison(scenario, policies, seed);
    return latest.result;
  },
  jittersDone: () => latest?.watch.done ?? 0,
  stopJitters: () => latest?.watch.stop(),
  async tune({ scenario, policy, seed }: Question, onProgress: (done: number) => unknown) {
    const before = await simulate(scenario, policyOf(policy), { seed, timelines: 0 });
    const options = { seed, policy: policyOf(policy), search, onProgress };
    return { ...(await tune(scenario, {}, options)), before } satisfies Search;
  },
};

export type Jobs = typeof jobs;
expose(jobs);
