// Plays one scenario against respite, in a worker of its own. The engine numbers the calls of its
// process and draws their jitter from that, so a shared one would tie each result to those before.
import { parentPort, workerData as scenario } from 'node:worker_threads';
import { createFetch } from 'respite';
import { measure } from './measure.js';

const results = {
  respite: await measure(scenario, createFetch),
  'respite, no pacer': await measure(scenario, () => createFetch({ pacer: false })),
};
if (scenario.brokenShare) {
  results['respite, no broken route'] = await measure({ ...scenario, mended: true }, createFetch);
}
parentPort.postMessage(results);
