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
  baseDelay: [10, 50, 250, 1000, 3000],
  maxDelay: [1000, 4000, 15_000, 60_000],
  maxRetries: [3, 6, 12, 20],
  jitter: jitters,
};

const timelines = 32;
let latest = new AbortController();

async function compare(scenario: Scenario, policies: Policy[], seed: number, signal?: AbortSignal) {
  const reports = [];
  for (const policy of policies) {
    reports.push(await simulate(scenario, policy, { seed, signal, timelines }));
  }
  return { scenario, reports } satisfies Comparison;
}

const jobs = {
  compare,
  compareJitters({ scenario, policy, seed }: Question) {
    latest = new AbortController();
    const policies = jitters.map((jitter) => policyOf({ ...policy, jitter }));
    return compare(scenario, policies, seed, latest.signal);
  },
  stopJitters: () => latest.abort(),
  async tune({ scenario, policy, seed }: Question, onProgress: (done: number) => unknown) {
    const before = await simulate(scenario, policyOf(policy), { seed, timelines: 0 });
    const options = { seed, policy: policyOf(policy), search, onProgress };
    return { ...(await tune(scenario, {}, options)), before } satisfies Search;
  },
};

export type Jobs = typeof jobs;
expose(jobs);
