import type { LabelRule } from '../jobs/labels.js';
import type { AttemptContext, HistoryEntry, Kind, StopReason } from '../types/events.js';
import type { Optional, RetryOptions } from '../types/options.js';
import type { Key } from '../types/shared.js';

export interface JobContext extends AttemptContext {
  /** The `id` that the job was added with. */
  readonly id: Key | undefined;
}

export type JobHandler<Payload, Result> = (
  payload: Payload,
  context: JobContext,
) => Result | PromiseLike<Result>;

/** The retry options, and the queue's own. A job's time limits count from when it leaves the backlog. */
export type QueueOptions<Result = unknown> = Omit<RetryOptions<Result>, 'fallback'> &
  Optional<{
    /** The most attempts running at once. Default 10. */
    concurrency: number;
    /** The most unfinished jobs. Default 100000. */
    maxSize: number;
    /** With this many failures on record, new jobs are refused. Default 100000. */
    maxFailures: number;
    /** How long the `id` of a job that succeeded is remembered. Default 24 hours. */
    dedupeFor: number;
    /** The most such ids; the oldest is forgotten first. Default 100000. */
    maxIds: number;
    /** Tried in order, before the built-in labels. */
    labels: readonly LabelRule[];
  }>;

export type AddOptions = Optional<{
  /** A job is not added while one with this id is unfinished or has lately succeeded. */
  id: Key;
  /** The key of a job that another queue handed back. Default random. */
  idempotencyKey: string;
}>;

export interface Job<Payload> {
  id: Key | undefined;
  payload: Payload;
  idempotencyKey: string;
  /** The attempts that started. */
  attempts: number;
}

export interface JobSuccess<Payload, Result> extends Omit<Job<Payload>, 'idempotencyKey'> {
  result: Result;
}

/** It has `error` if the job ended by throwing, and otherwise `result`. */
export interface JobFailure<Payload, Result = unknown> extends Job<Payload> {
  label: string;
  kind: Kind | undefined;
  stopReason: StopReason;
  error?: unknown;
  result?: Result;
  /** The latest failed attempts, oldest first. */
  history: HistoryEntry[];
}

export interface QueueEvents<Payload, Result> {
  succeeded: JobSuccess<Payload, Result>;
  failed: JobFailure<Payload, Result>;
}

export interface Queue<Payload, Result = unknown> {
  /** Unfinished jobs: those that have not started, are running, or are waiting to retry. */
  readonly size: number;
  /** False if the `id` makes it a duplicate. Throws `QueueFullError` if there is no room. */
  add(payload: Payload, options?: AddOptions): boolean;
  /** Like `add`, but waits for room. Rejects if the queue closes first. */
  addWhenReady(payload: Payload, options?: AddOptions): Promise<boolean>;
  /** Listens for final outcomes, until the returned function is called. */
  on<Name extends keyof QueueEvents<Payload, Result>>(
    name: Name,
    listener: (event: QueueEvents<Payload, Result>[Name]) => unknown,
  ): () => void;
  /** Resolves when no job is unfinished. */
  onIdle(): Promise<void>;
  /** The failures on record, oldest first. */
  failures(): JobFailure<Payload, Result>[];
  /** Runs these failed jobs again, or all of them, with their keys. Returns how many. */
  redrive(failures?: Iterable<JobFailure<Payload, Result>>): number;
  /** Takes these failures off the record, or all of them. Returns how many. */
  dismiss(failures?: Iterable<JobFailure<Payload, Result>>): number;
  /**
   * Starts nothing more, lets running attempts finish or aborts them on `signal`, and resolves with
   * every job that is then unfinished, oldest first.
   */
  close(options?: Optional<{ signal: AbortSignal }>): Promise<Job<Payload>[]>;
}
