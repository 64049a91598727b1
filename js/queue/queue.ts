// Keeps the books of a queue: which jobs it accepts, and what became of each.
import { merge, notify, QueueFullError, subscribe, typeOf, unsubscribe } from '../core.js';
import { Type } from '../engine/codes.js';
import { type LabelRule, labelOf, labelRules } from '../jobs/labels.js';
import { QueueSetting, refuse, setting } from '../jobs/settings.js';
import type { RetryEvent, StopReason } from '../types/events.js';
import { Fifo } from './fifo.js';
import { RecentIds } from './recent-ids.js';
import { type Ending, keyOf, Runner, type Task } from './runner.js';
import type {
  AddOptions,
  Job,
  JobFailure,
  JobHandler,
  Queue,
  QueueEvents,
  QueueOptions,
} from './types.js';

type Listener = (event: never) => unknown;

export class MemoryQueue<Payload, Result> implements Queue<Payload, Result> {
  readonly #runner: Runner<Payload, Result>;
  readonly #labels: LabelRule[];
  readonly #maxSize: number;
  readonly #maxFailures: number;

  readonly #unfinished = new Set<Task<Payload>>();
  readonly #unfinishedIds = new Set<string>();
  readonly #succeededIds: RecentIds;
  readonly #failures = new Set<JobFailure<Payload, Result>>();
  readonly #failuresById = new Map<string, JobFailure<Payload, Result>>();
  /** Tasks that the runner has yet to end. Once closed, it ends some without finishing them. */
  #submitted = 0;

  readonly #listeners = new Map([
    ['succeeded', new Set<Listener>()],
    ['failed', new Set<Listener>()],
  ]);
  readonly #idlers = new Fifo<() => void>();
  readonly #producers = new Fifo<() => void>();
  /** Places promised to producers that were woken and have not yet run. */
  #reserved = 0;
  readonly #subscriptions = new Fifo<ReturnType<typeof subscribe>>();
  #closed = false;

  constructor(handler: JobHandler<Payload, Result>, options: QueueOptions<Result> | undefined) {
    const { concurrency, maxSize, maxFailures, dedupeFor, maxIds, labels, signal, ...retry } =
      merge(undefined, options);
    refuse(retry, {});
    const workers = setting(QueueSetting.Concurrency, 'concurrency', concurrency);
    this.#runner = new Runner(handler, retry, workers);
    this.#labels = labelRules(labels);
    this.#maxSize = setting(QueueSetting.MaxSize, 'maxSize', maxSize);
    this.#maxFailures = setting(QueueSetting.MaxFailures, 'maxFailures', maxFailures);
    this.#succeededIds = new RecentIds(
      setting(QueueSetting.DedupeFor, 'dedupeFor', dedupeFor),
      setting(QueueSetting.MaxIds, 'maxIds', maxIds),
    );
    this.#abortOn(signal);
  }

  get size(): number {
    return this.#submitted;
  }

  add(payload: Payload, options?: AddOptions): boolean {
    const { id, idempotencyKey } = checked(options);
    this.#requireOpen();
    if (this.#isDuplicate(id)) return false;
    const failed = id === undefined ? undefined : this.#failuresById.get(`${id}`);
    if (!this.#hasRoom())
      throw new QueueFullError(`respite: the queue has its maxSize of ${this.#maxSize} jobs`);
    if (!failed && this.#failures.size >= this.#maxFailures) {
      throw new QueueFullError(
        `respite: the queue has its maxFailures of ${this.#maxFailures}; redrive or dismiss some`,
      );
    }
    // It is the same job, and its earlier attempts may have taken effect.
    if (failed) this.dismiss([failed]);
    this.#submit({ id, payload, key: idempotencyKey ?? failed?.idempotencyKey, attempts: 0 });
    return true;
  }

  async addWhenReady(payload: Payload, options?: AddOptions): Promise<boolean> {
    const job = checked(options);
    while (!this.#closed && !this.#hasRoom() && !this.#isDuplicate(job.id)) {
      await new Promise<void>((wake) => this.#producers.push(wake));
      this.#reserved--;
    }
    try {
      return this.add(payload, job);
    } finally {
      this.#wake();
    }
  }

  on<Name extends keyof QueueEvents<Payload, Result>>(
    name: Name,
    listener: (event: QueueEvents<Payload, Result>[Name]) => unknown,
  ): () => void {
    const listeners = this.#listeners.get(name);
    if (!listeners) throw new TypeError("respite: a queue's events are succeeded and failed");
    if (typeof listener !== 'function') throw new TypeError('respite: listener must be a function');
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  onIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.#idlers.push(resolve);
      this.#wake();
    });
  }

  failures(): JobFailure<Payload, Result>[] {
    return [...this.#failures];
  }

  redrive(failures?: Iterable<JobFailure<Payload, Result>>): number {
    this.#requireOpen();
    const taken = this.#take(failures);
    for (const { id, payload, idempotencyKey } of taken)
      this.#submit({ id, payload, key: idempotencyKey, attempts: 0 });
    return taken.length;
  }

  dismiss(failures?: Iterable<JobFailure<Payload, Result>>): number {
    return this.#take(failures).length;
  }

  async close(options?: { signal?: AbortSignal | undefined }): Promise<Job<Payload>[]> {
    const { signal, ...others } = merge(undefined, options);
    refuseUnknown(others);
    this.#abortOn(signal);
    this.#stop();
    await this.onIdle();
    return Array.from(this.#unfinished, describe);
  }

  #abortOn(signal: AbortSignal | null | undefined): void {
    if (signal === undefined || signal === null) return;
    if (typeOf(signal) !== Type.Signal)
      throw new TypeError('respite: signal must be an AbortSignal');
    const abort = (reason: unknown) => {
      this.#runner.abort(reason);
      this.#stop();
    };
    this.#subscriptions.push(subscribe(signal, { abort }));
    this.#wake();
  }

  #stop(): void {
    this.#closed = true;
    this.#runner.stop();
    this.#wake();
  }

  #requireOpen(): void {
    if (this.#closed) throw new Error('respite: the queue is closed');
  }

  #hasRoom(): boolean {
    return this.#submitted + this.#reserved < this.#maxSize;
  }

  #isDuplicate(id: AddOptions['id']): boolean {
    return (
      id !== undefined && (this.#unfinishedIds.has(`${id}`) || this.#succeededIds.has(`${id}`))
    );
  }

  #take(failures: Iterable<JobFailure<Payload, Result>> = this.#failures) {
    if (!failures?.[Symbol.iterator]) throw new TypeError('respite: failures must be a list');
    const taken = [...failures].filter((failure) => this.#failures.delete(failure));
    for (const { id } of taken) if (id !== undefined) this.#failuresById.delete(`${id}`);
    return taken;
  }

  #submit(task: Task<Payload>): void {
    this.#unfinished.add(task);
    if (task.id !== undefined) this.#unfinishedIds.add(`${task.id}`);
    this.#submitted++;
    this.#runner.submit(task, (ending) => this.#end(task, ending));
  }

  #end(task: Task<Payload>, ending: Ending<Result>): void {
    this.#submitted--;
    if (ending) {
      this.#unfinished.delete(task);
      if (task.id !== undefined) this.#unfinishedIds.delete(`${task.id}`);
      if ('failure' in ending) this.#fail(task, ending.failure);
      else this.#succeed(task, ending.result);
    }
    this.#wake();
  }

  #succeed({ id, payload, attempts }: Task<Payload>, result: Result): void {
    if (id !== undefined) this.#succeededIds.add(`${id}`);
    this.#emit('succeeded', { id, payload, attempts, result });
  }

  #fail(task: Task<Payload>, event: RetryEvent<Result>): void {
    const failure: JobFailure<Payload, Result> = {
      ...describe(task),
      label: labelOf(this.#labels, event),
      kind: event.kind,
      stopReason: event.stopReason as StopReason,
      ...('error' in event ? { error: event.error } : { result: event.result as Result }),
      history: event.history,
    };
    this.#failures.add(failure);
    if (task.id !== undefined) this.#failuresById.set(`${task.id}`, failure);
    this.#emit('failed', failure);
  }

  #emit(name: string, event: unknown): void {
    for (const listener of [...(this.#listeners.get(name) ?? [])]) notify(listener, event as never);
  }

  /** Resumes the producers that there is room for, and those who wait for the queue to empty. */
  #wake(): void {
    while (this.#producers.first && (this.#closed || this.#hasRoom())) {
      this.#reserved++;
      this.#producers.shift()?.();
    }
    if (this.#submitted > 0 || this.#reserved > 0) return;
    for (const resolve of this.#idlers.drain()) resolve();
    if (this.#closed)
      for (const subscription of this.#subscriptions.drain()) unsubscribe(subscription);
  }
}

function describe<Payload>(task: Task<Payload>): Job<Payload> {
  const { id, payload, attempts } = task;
  return { id, payload, idempotencyKey: keyOf(task), attempts };
}

function checked(options: AddOptions | undefined): AddOptions {
  const { id, idempotencyKey, ...others } = merge(undefined, options);
  refuseUnknown(others);
  if (!['undefined', 'string', 'number', 'bigint'].includes(typeof id) || Number.isNaN(id))
    throw new TypeError('respite: id must be a string or a number');
  if (idempotencyKey !== undefined && (typeof idempotencyKey !== 'string' || !idempotencyKey))
    throw new TypeError('respite: idempotencyKey must be a string that is not empty');
  return { id, idempotencyKey };
}

function refuseUnknown(options: object): void {
  for (const name in options) throw new TypeError(`respite: unknown option ${name}`);
}
