// BullMQ is steered by what a processor throws, and knows those errors by their names.
import type { RetryEvent } from '../types/events.js';
import type { BullJob } from './types.js';

const DIRECTIVES = ['DelayedError', 'WaitingError', 'WaitingChildrenError'];
const RATE_LIMITED = 'bullmq:rateLimitExceeded';
const UNRECOVERABLE = 'UnrecoverableError';

/** The processor has moved the job itself, and is telling BullMQ so. */
export function isDirective(error: unknown): boolean {
  // API clients have a `RateLimitError` too, so BullMQ knows its own by the message.
  return (
    error instanceof Error && (DIRECTIVES.includes(error.name) || error.message === RATE_LIMITED)
  );
}

export function isUnrecoverable(error: unknown): boolean {
  return error instanceof Error && error.name === UNRECOVERABLE;
}

/** Puts a job off without using up an attempt. The answer is to be thrown. */
export async function postpone(
  job: BullJob,
  token: string | undefined,
  delay: number,
): Promise<Error> {
  await job.moveToDelayed(Date.now() + Math.ceil(delay), token);
  return Object.assign(new Error('bullmq:movedToDelayed'), { name: 'DelayedError' });
}

/** A failed attempt, as BullMQ is told of it. Its `cause` is what the processor threw or returned. */
export class JobError extends Error {
  override name = 'JobError';
  /** The wait before the retry, if there is to be one. */
  readonly delay: number | undefined;
  /** The label of a final failure. */
  readonly label: string | undefined;

  constructor(event: RetryEvent) {
    const cause = 'error' in event ? event.error : event.result;
    const label = event.stopReason && event.label;
    super(label ? `${label}: ${summary(event)}` : summary(event), { cause });
    this.delay = event.delay;
    this.label = label;
    if (label) this.name = UNRECOVERABLE;
    // BullMQ stores the stack, and the one that helps is the processor's.
    if (cause instanceof Error && cause.stack) this.stack = cause.stack;
  }
}

function summary({ error, history }: RetryEvent): string {
  const message = (error as Error | undefined)?.message ?? error;
  if (typeof message === 'string') return message;
  const status = history.at(-1)?.status;
  return status ? `respite: the server answered ${status}` : 'respite: the attempt failed';
}
