// Work that is measured over 100,000 calls at once, in Node.
import { ConstantBackoff } from 'cockatiel';
import { createRetry } from 'respite';
import { peerRetry } from './calls.js';

const CALLS = 100_000;
const failure = new Error('try again');

const clients = {
  respite: (delay) => createRetry({ backoff: 'constant', baseDelay: delay, jitter: 'none' }),
  cockatiel(delay) {
    const policy = peerRetry(5, new ConstantBackoff(delay));
    return (work) => policy.execute(work);
  },
};

export function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** `external` counts WebAssembly memory. */
function memory() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

export const crowds = {
  'Memory per waiting call': {
    target: 0.75,
    unit: 'B',
    async measure(side) {
      const retry = clients[side](30_000);
      const before = memory();
      const waiting = Array.from({ length: CALLS }, () => retry(() => Promise.reject(failure)));
      await new Promise(setImmediate);
      return (memory() - before) / waiting.length;
    },
  },
  'CPU for 100,000 calls that each fail three times': {
    target: 0.75,
    unit: 'ms',
    async measure(side) {
      const retry = clients[side](10);
      const start = processorTime();
      const call = () => {
        let failures = 3;
        return retry(async () => {
          if (failures--) throw failure;
        });
      };
      await Promise.all(Array.from({ length: CALLS }, call));
      return processorTime() - start;
    },
  },
};
