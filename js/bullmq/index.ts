import { merge, requireEngine, retrySettings } from '../core.js';
import { labelRules } from '../jobs/labels.js';
import { defaultOf, QueueSetting, refuse } from '../jobs/settings.js';
import { Delivery, type Policy } from './delivery.js';
import { JobError, postpone } from './errors.js';
import { historyOf, latestRun } from './journal.js';
import { jobKey } from './key.js';
import type { BullJob, BullQueue, PolicyOptions, Processor, RetryPolicy } from './types.js';

export type { LabelRule } from '../jobs/labels.js';
export type * from './types.js';

/** What BullMQ sets its count of jobs to, to pause a queue. No real count comes near it. */
const PAUSED = Number.MAX_SAFE_INTEGER;
const ONE_PROCESS = "a job's attempts run in different processes";

/** The retry policy of a BullMQ queue, for each of its workers. */
export function retryPolicy<Job extends BullJob>(
  queue: BullQueue<Job>,
  options?: PolicyOptions,
): RetryPolicy<Job> {
  if (typeof queue?.rateLimit !== 'function' || typeof queue.getJobLogs !== 'function')
    throw new TypeError('respite: queue must be a Queue of BullMQ 5.60 or later');
  requireEngine();
  const { labels, ...retry } = merge(undefined, options);
  refuse(retry, {
    signal: "use the worker's close() or cancelJob()",
    budget: ONE_PROCESS,
    pacer: ONE_PROCESS,
    observer: ONE_PROCESS,
  });
  const policy = {
    settings: retrySettings(retry),
    labels: labelRules(labels),
    pause: pauser(queue),
  };
  return {
    workerOptions: {
      settings: { backoffStrategy: (_made, _type, error) => (error as JobError)?.delay ?? -1 },
      // A worker without a limiter does not look whether the queue is paused.
      limiter: { max: PAUSED, duration: 1000 },
    },
    wrap: (processor) => wrap(queue, policy, processor),
    async failure(job) {
      const lines = await latestRun(queue, job);
      const { stopReason, label, attempt } = lines.at(-1) ?? {};
      // BullMQ clears the reason when a failed job is retried.
      if (!stopReason || !job.failedReason) return;
      const history = historyOf(lines);
      const { kind } = history.at(-1) ?? {};
      return { label: label as string, kind, stopReason, attempts: attempt as number, history };
    },
  };
}

function wrap<Job extends BullJob, Result>(
  queue: BullQueue,
  policy: Policy,
  processor: Processor<Job, Result>,
) {
  if (typeof processor !== 'function') throw new TypeError('respite: processor must be a function');
  // BullMQ passes a signal only to a function that declares all three parameters.
  return async (job: Job, token?: string, signal?: AbortSignal) => {
    if (job.queueName !== queue.name)
      throw new TypeError(`respite: this policy is for queue ${queue.name}, not ${job.queueName}`);
    // Without its record the job cannot be run by the policy, and has done nothing to fail.
    const putOff = async (error: unknown) => {
      console.error("respite: a job's log could not be read", error);
      throw await postpone(job, token, defaultOf(QueueSetting.Postponement));
    };
    const isNew = job.attemptsStarted <= 1 && !job.stalledCounter;
    const stored = isNew ? [] : await latestRun(queue, job).catch(putOff);
    try {
      return await new Delivery<Job, Result>(policy, job, stored).run(
        processor,
        await jobKey(job),
        token,
        signal,
      );
    } catch (error) {
      // BullMQ reads these off this copy of the job, so producers need no options for it to retry.
      if (error instanceof JobError && !error.label)
        job.opts = { ...job.opts, attempts: job.attemptsMade + 2, backoff: { type: 'respite' } };
      throw error;
    }
  };
}

/** Pauses the queue on every worker. One request at a time, so that a short pause undoes no long one. */
function pauser(queue: BullQueue): Policy['pause'] {
  let latest = Promise.resolve();
  return (milliseconds) => {
    const extend = async () => {
      if ((await queue.getRateLimitTtl(PAUSED)) < milliseconds)
        await queue.rateLimit(Math.ceil(milliseconds));
    };
    latest = latest.then(extend, extend);
    return latest;
  };
}
