// Simulations run here, so that the sliders never wait for one.
import { expose } from 'comlink';
import { type Policy, type Report, type Scenario, simulate, tune } from 'respite/simulate';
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
  tune: ({ scenario, policy, seed }: Question, onProgress: (done: number) => unknown) =>
    tune(scenario, {}, { seed, policy: policyOf(policy), onProgress }),
};

export type Jobs = typeof jobs;
expose(jobs);
