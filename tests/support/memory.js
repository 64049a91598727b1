// Forcing garbage collection, with no flag on the command line.
import { setImmediate as turn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** Collects garbage and lets finalizers run, a few times over, since each may free more. */
export async function collect() {
  for (let round = 0; round < 3; round++) {
    await turn();
    gc();
  }
  await turn();
}

/** Bytes in use after a collection, WebAssembly's memory included. */
export async function memoryInUse() {
  await collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
