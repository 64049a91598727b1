// Everything that the visitor can set, and the values that each control offers.

export const jitters = ['none', 'full', 'equal', 'decorrelated'] as const;
export type Jitter = (typeof jitters)[number];

export const choices = {
  scenario: ['herd', 'outage', 'flaky', 'rateLimit', 'contention'],
  jitter: jitters,
  answer: ['503', '429', '404', 'network', 'hang', '200'],
} as const;

const from = (first: number, last: number, step = 1) =>
  Array.from({ length: Math.round((last - first) / step) + 1 }, (_, index) => first + index * step);

/** Round numbers that grow by about a quarter at each step. */
const rising = (first: number, last: number) =>
  [0.1, 1, 10, 100, 1000]
    .flatMap((power) => [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map((digits) => digits * power))
    .filter((value) => Number.isInteger(value) && value >= first && value <= last);

/** Each slider's stops. A link may hold any value between the first and the last. */
export const stops = {
  clients: rising(10, 10000),
  processes: [1, 2, 4, 8, 16, 32, 64, 128, 256, Infinity],
  outage: from(0, 30000, 500),
  capacity: rising(10, 5000),
  failures: from(0, 90, 5),
  seed: from(1, 100),
  base: rising(5, 10000),
  factor: from(1, 4, 0.25),
  cap: rising(100, 60000),
  retries: [...from(0, 20), Infinity],
  recoverAfter: [...from(1, 8), Infinity],
};

export const switches = ['pacer', 'breaker', 'budget'] as const;

export type SliderName = keyof typeof stops;
export type SwitchName = (typeof switches)[number];
export type Settings = Record<SliderName, number> &
  Record<SwitchName, boolean> & { [Name in keyof typeof choices]: (typeof choices)[Name][number] };

/** What each part of the page receives. */
export interface SettingsProps {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
}
