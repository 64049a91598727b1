// The contention experiment of github.com/aws-samples/aws-arch-backoff-simulator.
import { simulate } from 'respite/simulate';

const RUNS = 100;

/** AWS counts failures from 1, so its base of 5 gives a first ceiling of 10. */
const policies = {
  'no backoff': { baseDelay: 0 },
  'no jitter': { baseDelay: 10, jitter: 'none' },
  equal: { baseDelay: 10, jitter: 'equal' },
  full: { baseDelay: 10, jitter: 'full' },
  decorrelated: { baseDelay: 5, jitter: 'decorrelated' },
};

/** Mean writes in 100 runs of AWS's own program (commit 66cb169), by clients, for each policy. */
const writes = {
  10: [51, 51, 42, 39, 38],
  50: [690, 623, 347, 332, 373],
  100: [2426, 1846, 812, 796, 999],
  190: [7996, 5150, 1761, 1772, 2430],
};

export const cells = Object.entries(writes).flatMap(([clients, row]) =>
  Object.keys(policies).map((policy, index) => ({ clients: +clients, policy, aws: row[index] })),
);

export async function meanWrites({ clients, policy }) {
  const options = { ...policies[policy], maxDelay: 2000, maxRetries: Infinity };
  let total = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const run = { seed, defaults: 'retryWithBackoff', timelines: 0 };
    total += (await simulate({ type: 'contention', clients }, options, run)).requests;
  }
  return total / RUNS;
}
