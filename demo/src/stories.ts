// The five scenarios as the page tells them.
import type { Scenario } from 'respite/simulate';
import { count, perSecond, time } from './format.js';
import { type Settings, type SliderName, stops } from './settings.js';
import type { Question } from './worker.js';

export interface Story {
  title: string;
  /** What the server's side of the controls starts at. */
  world: Partial<Settings>;
  policy: Partial<Settings>;
  /** The server's sliders that apply. */
  sliders: SliderName[];
  mostClients?: number;
  /** The legend's words for the two kinds of failure. */
  failed?: string;
  refused: string;
  scenario(settings: Settings): Scenario;
  describe(settings: Settings): string;
  hint: string;
}

const timeLimit = 120_000;
const steadyFor = 40_000;
const steady = ({ clients }: Settings) => ({
  rate: (clients * 1000) / steadyFor,
  duration: steadyFor,
});
const common = ({ processes, clients }: Settings) => ({
  processes: Math.min(processes, clients),
  timeLimit,
});

const policy = {
  base: 1000,
  factor: 2,
  cap: 8000,
  retries: 8,
  pacer: false,
  breaker: false,
  budget: false,
};

export const stories: Record<Settings['scenario'], Story> = {
  herd: {
    title: 'Thundering herd',
    world: { clients: 1000, outage: 2000, capacity: 200 },
    policy: { ...policy, cap: 4000, retries: 7 },
    sliders: ['clients', 'outage', 'capacity'],
    failed: 'server down',
    refused: 'overloaded',
    scenario: (settings) => ({
      type: 'herd',
      clients: settings.clients,
      outage: settings.outage,
      capacity: settings.capacity,
      ...common(settings),
    }),
    describe: ({ clients, outage, capacity }) =>
      `${count(clients)} clients call at the same instant. The server is down for ${time(outage)}, then serves ${count(capacity)} requests a second.`,
    hint: 'Without jitter, every retry lands at the same instant too.',
  },
  outage: {
    title: 'Outage under load',
    world: { clients: 4000, outage: 12000, capacity: 200 },
    policy: { ...policy, base: 250, retries: 12 },
    sliders: ['clients', 'outage', 'capacity'],
    failed: 'server down',
    refused: 'overloaded',
    scenario: (settings) => ({
      type: 'outage',
      outageStart: 4000,
      outage: settings.outage,
      capacity: settings.capacity,
      ...steady(settings),
      ...common(settings),
    }),
    describe: (settings) =>
      `${count(settings.clients)} clients arrive over ${time(steadyFor)}. A server that can take ${perSecond(settings.capacity)} goes down for ${time(settings.outage)}.`,
    hint: 'They arrive spread out, so shorter waits only add load. Try the pacer.',
  },
  flaky: {
    title: 'Flaky server',
    world: { clients: 4000, failures: 30, capacity: 200 },
    policy: { ...policy, base: 500, retries: 5 },
    sliders: ['clients', 'failures', 'capacity'],
    failed: 'random error',
    refused: 'overloaded',
    scenario: (settings) => ({
      type: 'flaky',
      failureRate: settings.failures / 100,
      capacity: settings.capacity,
      ...steady(settings),
      ...common(settings),
    }),
    describe: (settings) =>
      `${count(settings.clients)} clients arrive over ${time(steadyFor)}, and ${settings.failures}% of requests fail at random.`,
    hint: 'Raise the failure rate until retries overload the server, then see what the budget trades.',
  },
  rateLimit: {
    title: 'Rate limit',
    world: { clients: 500, capacity: 50 },
    policy: { ...policy, cap: 4000, retries: 10 },
    sliders: ['clients', 'capacity'],
    refused: 'told 429',
    scenario: (settings) => ({
      type: 'rateLimit',
      clients: settings.clients,
      limit: settings.capacity,
      ...common(settings),
    }),
    describe: ({ clients, capacity }) =>
      `A batch of ${count(clients)} calls meets a limit of ${count(capacity)} a second. The rest get a 429 with Retry-After.`,
    hint: 'That says when to return, but not how many may. Try the pacer.',
  },
  contention: {
    title: 'Contention',
    world: { clients: 50 },
    policy: { ...policy, base: 10, cap: 400, retries: Infinity },
    sliders: ['clients'],
    mostClients: 300,
    refused: 'conflict',
    scenario: (settings) => ({
      type: 'contention',
      clients: settings.clients,
      ...common(settings),
    }),
    describe: ({ clients }) =>
      `${count(clients)} clients race to update one database row, and a stale write fails: AWS’s experiment on jitter.`,
    hint: 'A conflict is no sign of ill health, so only jitter and backoff help.',
  },
};

export const defaults = {
  scenario: 'herd',
  jitter: 'full',
  processes: 4,
  failures: 30,
  seed: 1,
  answer: '503',
  recoverAfter: 3,
  ...stories.herd.world,
  ...stories.herd.policy,
} as Settings;

/** Where a scenario's controls start. */
export const openingOf = (scenario: Settings['scenario']): Partial<Settings> => ({
  scenario,
  ...stories[scenario].world,
  ...stories[scenario].policy,
});

export function questionOf(settings: Settings): Question {
  const { base, factor, cap, retries, jitter, pacer, breaker, budget, seed } = settings;
  return {
    scenario: stories[settings.scenario].scenario(settings),
    policy: { base, factor, cap, retries, jitter, pacer, breaker, budget },
    seed,
  };
}

/** A slider's stops in one scenario. */
export function stopsOf(name: SliderName, scenario: Settings['scenario']) {
  const most = (name === 'clients' && stories[scenario].mostClients) || Infinity;
  return stops[name].filter((value) => value <= most);
}

/** Moves to another story. A policy that the visitor has changed comes along. */
export function enter(scenario: Settings['scenario'], settings: Settings): Partial<Settings> {
  const untouched = Object.entries(stories[settings.scenario].policy).every(
    ([name, value]) => settings[name as keyof Settings] === value,
  );
  const { world, policy } = stories[scenario];
  return { scenario, ...world, ...(untouched && policy) };
}
