// BullMQ's objects are known by shape, so that this entry point loads none of it.
import type { LabelRule } from '../jobs/labels.js';
import type { AttemptContext, HistoryEntry, Kind, StopReason } from '../types/events.js';
import type { Optional, RetryOptions } from '../types/options.js';

/** What is used of a BullMQ `Queue`. */
export interface BullQueue<Job extends BullJob = BullJob> {
  readonly name: string;
  /** Never called: it tells the type of the queue's jobs. */
  getJob(id: string): Promise<Job | undefined>;
  getJobLogs(id: string, start?: number, end?: number, asc?: boolean): Promise<{ logs: string[] }>;
  getRateLimitTtl(maxJobs?: number): Promise<number>;
  rateLimit(milliseconds: number): Promise<void>;
}

/** What is used of a BullMQ `Job`. */
export interface BullJob {
  id?: string | undefined;
  readonly queueName: string;
  readonly queueQualifiedName: string;
  timestamp: number;
  attemptsMade: number;
  attemptsStarted: number;
  stalledCounter: number;
  failedReason?: string | undefined;
  opts: { attempts?: number | undefined; backoff?: unknown };
  log(line: string): Promise<unknown>;
  moveToDelayed(timestamp: number, token?: string): Promise<void>;
}

export type Processor<Job, Result> = (
  job: Job,
  context: AttemptContext,
) => Result | PromiseLike<Result>;

/** The retry options, less those that need a call to stay in one process. */
export type PolicyOptions = Omit<
  RetryOptions,
  'fallback' | 'signal' | 'budget' | 'pacer' | 'observer'
> &
  Optional<{
    /** Tried in order, before the built-in labels. */
    labels: readonly LabelRule[];
  }>;

/** What is stored with a job that has failed for good. */
export interface StoredFailure {
  label: string;
  kind: Kind | undefined;
  stopReason: StopReason;
  attempts: number;
  /** The latest failed attempts, oldest first. */
  history: HistoryEntry[];
}

export interface RetryPolicy<QueueJob extends BullJob = BullJob> {
  /** To spread into the options of every `Worker` of the queue. */
  readonly workerOptions: {
    settings: { backoffStrategy(attemptsMade: number, type?: string, error?: Error): number };
    limiter: { max: number; duration: number };
  };
  /** Makes the processor to give a `Worker`. */
  wrap<Job extends QueueJob, Result>(
    processor: Processor<Job, Result>,
  ): (job: Job, token?: string, signal?: AbortSignal) => Promise<Result>;
  /** How a job in BullMQ's failed set came to be there; nothing for any other job. */
  failure(job: BullJob): Promise<StoredFailure | undefined>;
}
