import { wrap } from 'comlink';
import type { Jobs } from './worker.js';

export function startWorker() {
  const worker = new Worker(new URL('worker.js', document.baseURI), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('Its worker did not load.'));
  });
  failed.catch(() => {});
  return {
    jobs: wrap<Jobs>(worker),
    /** A job sent to a worker that never loaded would wait for ever. */
    settle: <Result>(job: Promise<Result>) => Promise.race([job, failed]),
    end: () => worker.terminate(),
  };
}

/** For the charts. A search is long, so it gets a worker of its own. */
export const sharedWorker = startWorker();
