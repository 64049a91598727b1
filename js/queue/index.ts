import { requireEngine } from '../core.js';
import { MemoryQueue } from './queue.js';
import type { JobHandler, Queue, QueueOptions } from './types.js';

export type { LabelRule } from '../jobs/labels.js';
export type * from './types.js';

/** Runs jobs in the background with retries. They live in memory, and end with the process. */
export function createQueue<Payload, Result = unknown>(
  handler: JobHandler<Payload, Result>,
  options?: QueueOptions<Result>,
): Queue<Payload, Result> {
  if (typeof handler !== 'function') throw new TypeError('respite: handler must be a function');
  requireEngine();
  return new MemoryQueue(handler, options);
}
