/* tslint:disable */
/* eslint-disable */

/**
 * r" Bounds on what a host reads and keeps, and on waiting for a sign of life.
 */
export enum Bound {
    PeekBytes = 0,
    PeekTime = 1,
    KeptBytes = 2,
    Errors = 3,
    History = 4,
    Heartbeat = 5,
    Silence = 6,
    LongSilence = 7,
}

/**
 * r" What can be read of a call's latest verdict. What is absent is -1.
 */
export enum Detail {
    Answer = 0,
    Kind = 1,
    Status = 2,
    After = 3,
    /**
     * r" Whether the built-in rule would retry, safety included.
     */
    Retry = 4,
    Offline = 5,
}

/**
 * r" Something that the host read off an attempt. Those up to `Offline` are true by being told.
 */
export enum Fact {
    /**
     * r" The attempt threw; otherwise it returned.
     */
    Thrown = 0,
    /**
     * r" A redirect was followed.
     */
    Redirected = 1,
    /**
     * r" The client was told to follow no redirect.
     */
    RedirectsOff = 2,
    /**
     * r" The request carried an `Idempotency-Key`.
     */
    Keyed = 3,
    /**
     * r" The call's own idempotency key was used.
     */
    OwnKey = 4,
    /**
     * r" The request's body cannot be sent again.
     */
    BodyConsumed = 5,
    /**
     * r" The browser knows that it has no network.
     */
    Offline = 6,
    /**
     * r" Our own attempt timeout ended it.
     */
    Expired = 7,
    /**
     * r" The user marked it `permanent`.
     */
    Marked = 8,
    /**
     * r" The client library calls it retryable.
     */
    Retryable = 9,
    Status = 10,
    GrpcCode = 11,
    /**
     * r" Seconds, from a parsed body.
     */
    RetryAfter = 12,
    Message = 13,
    Name = 14,
    Code = 15,
    Method = 16,
    /**
     * r" The start of an error body.
     */
    Body = 17,
    HeaderName = 18,
    HeaderValue = 19,
}

/**
 * r" What a response's status says by itself.
 */
export enum Glance {
    Fine = 0,
    Failure = 1,
    ReadBody = 2,
}

/**
 * r" Why an option was refused.
 */
export enum Invalid {
    Unknown = 0,
    WrongType = 1,
    OutOfRange = 2,
}

/**
 * r" In the order of [`KINDS`].
 */
export enum Kind {
    Network = 0,
    Timeout = 1,
    Throttled = 2,
    Unavailable = 3,
    Server = 4,
    Unknown = 5,
    Rejected = 6,
    Permanent = 7,
    Cancelled = 8,
}

/**
 * r" The numbers that govern a queue. Those from `DedupeFor` on may be 0.
 */
export enum QueueSetting {
    Concurrency = 0,
    MaxSize = 1,
    MaxFailures = 2,
    /**
     * r" How long a job is put off when a shared part refuses it and names no time.
     */
    Postponement = 3,
    DedupeFor = 4,
    MaxIds = 5,
}

/**
 * r" What can be read off a part.
 */
export enum Reading {
    Admitted = 0,
    Refused = 1,
    Held = 2,
    Waiting = 3,
    Running = 4,
    Keys = 5,
    State = 6,
}

/**
 * r" What a set of options is for.
 */
export enum Scope {
    Retry = 0,
    Fetch = 1,
    /**
     * r" One entry of `perKind`.
     */
    PerKind = 2,
    Breaker = 3,
    Budget = 4,
    Pacer = 5,
    Limiter = 6,
    Hedge = 7,
}

/**
 * r" In the order of [`STATES`]; for each policy, the most troubled comes last.
 */
export enum State {
    Idle = 0,
    Closed = 1,
    HalfOpen = 2,
    Open = 3,
    Available = 4,
    Exhausted = 5,
    Limiting = 6,
    Paused = 7,
    Pacing = 8,
}

/**
 * r" A decision. `Detail::Answer` is its number: a wait, a retry's index or a stop reason.
 */
export enum Step {
    Go = 0,
    Wait = 1,
    AskDelay = 2,
    Stop = 3,
}

/**
 * r" In the order of [`STOP_REASONS`].
 */
export enum StopReason {
    NotRetryable = 0,
    Unsafe = 1,
    BodyConsumed = 2,
    MaxRetries = 3,
    RetryWindow = 4,
    TotalTimeout = 5,
    MaxRetryAfter = 6,
    Budget = 7,
    CircuitOpen = 8,
    QueueFull = 9,
    CostTooHigh = 10,
    Pacer = 11,
    Aborted = 12,
    HookFailed = 13,
}

/**
 * r" The type of a value, as the host sees it.
 */
export enum Type {
    Number = 0,
    Text = 1,
    True = 2,
    False = 3,
    Function = 4,
    List = 5,
    Null = 6,
    BigInt = 7,
    Signal = 8,
    Object = 9,
    Breaker = 10,
    Budget = 11,
    Pacer = 12,
    Limiter = 13,
    Other = 14,
}

export enum Words {
    Kinds = 0,
    StopReasons = 1,
    States = 2,
}

export function admit(call: number, now: number): number;

export function adopt(call: number, stamp: number): void;

export function begin(ticket: number, now: number, entropy: number, stream: number): number;

export function bound(bound: number): number;

/**
 * The new state of a call's lane in a part, or -1 if it has not changed.
 */
export function change(call: number, seat: number, now: number): number;

export function confirm(call: number, retry_time: number): number;

/**
 * Makes a part from the draft settings. The answer is -1 if they are incomplete, with the reason in
 * the output.
 */
export function create(): number;

/**
 * A judge's `retry` is 0 or 1. An argument that is absent is -1 or NaN.
 */
export function decide(call: number, now: number, retry: number, kind: number, after: number, delay: number): number;

/**
 * Calls in flight keep the lanes that they use.
 */
export function destroy(handle: number): void;

export function detail(call: number, detail: number): number;

export function end(call: number, now: number): void;

/**
 * Starts on the facts of an attempt.
 */
export function examine(wall_clock: number): void;

/**
 * Takes a fact, whose text is in the input. After a header's name, false says to skip its value.
 */
export function fact(fact: number, number: number): boolean;

export function force(handle: number, open: boolean, now: number): void;

export function glance(status: number): number;

export function holds(ticket: number): boolean;

export function inspect(handle: number, reading: number, now: number): number;

/**
 * Whether the draft holds nothing that the engine keeps.
 */
export function isBlank(): boolean;

/**
 * Whether a backoff function may return this.
 */
export function isDelay(delay: number): boolean;

/**
 * Gives a call its lane in a part. If there is input, it is a request's path and the key its origin.
 * The answer is the number of seats that the call now has, or 0 if it had this one already.
 */
export function join(call: number, handle: number, now: number): number;

/**
 * Takes the input as the key of the next step on a part.
 */
export function key(): void;

/**
 * Puts a status's label in the output.
 */
export function label(status: number): void;

/**
 * The mark of the failure that the call last observed.
 */
export function mark(call: number, kind: number, judged: boolean): number;

export function observe(call: number): void;

export function open(scope: number): void;

/**
 * The code of the option named in the input. If there is none it is -1, and the output is our name
 * for it, if any.
 */
export function option(): number;

export function patience(call: number): number;

export function progress(call: number): void;

/**
 * The next character of the output, or 0 at its end.
 */
export function pull(): number;

/**
 * Adds a UTF-16 code unit to the input; false once no more is wanted.
 */
export function push(unit: number): boolean;

/**
 * A setting's default, or else the least that it may be.
 */
export function queueSetting(setting: number, least: boolean): number;

export function recentRetries(recent: number, attempts: number, retried: boolean): number;

export function retryRate(recent: number, all_attempts: number): number;

/**
 * An entry of a backoff schedule, or -1 past its end.
 */
export function scheduled(ticket: number, entropy: number, step: number, previous: number, custom: number): number;

/**
 * The ticket of the draft. A loop that passes the same options each time allocates nothing.
 */
export function seal(): number;

/**
 * Sets an option, or adds an `item` to it; a text is in the input. The answer is -1, or else an
 * `Invalid` with what was expected in the output.
 */
export function set(name: number, kind: number, given: number, number: number, item: boolean): number;

/**
 * Passes over the random draws of retries that `progress()` has since written off.
 */
export function skip(call: number, draws: number): void;

/**
 * The stream of the job whose id is in the input.
 */
export function stream(): number;

export function succeed(call: number, now: number): void;

/**
 * An absent `after` is -1.
 */
export function suppose(call: number, mark: number, after: number): number;

/**
 * A waiting call to wake, or -1.
 */
export function wake(): number;

/**
 * The attempt's stamp, or -1 if it must ask for admission.
 */
export function waveIn(handle: number, now: number): number;

export function waveOut(handle: number, started: number, stamp: number): boolean;

export function withdraw(call: number, now: number): boolean;

/**
 * Puts a list of names in the output.
 */
export function words(list: number): void;
