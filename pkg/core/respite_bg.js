/**
 * r" Bounds on what a host reads and keeps, and on waiting for a sign of life.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}
 */
export const Bound = Object.freeze({
    PeekBytes: 0, "0": "PeekBytes",
    PeekTime: 1, "1": "PeekTime",
    KeptBytes: 2, "2": "KeptBytes",
    Errors: 3, "3": "Errors",
    History: 4, "4": "History",
    Heartbeat: 5, "5": "Heartbeat",
    Silence: 6, "6": "Silence",
    LongSilence: 7, "7": "LongSilence",
});

/**
 * r" What can be read of a call's latest verdict. What is absent is -1.
 * @enum {0 | 1 | 2 | 3 | 4 | 5}
 */
export const Detail = Object.freeze({
    Answer: 0, "0": "Answer",
    Kind: 1, "1": "Kind",
    Status: 2, "2": "Status",
    After: 3, "3": "After",
    /**
     * r" Whether the built-in rule would retry, safety included.
     */
    Retry: 4, "4": "Retry",
    Offline: 5, "5": "Offline",
});

/**
 * r" Something that the host read off an attempt. Those up to `Offline` are true by being told.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19}
 */
export const Fact = Object.freeze({
    /**
     * r" The attempt threw; otherwise it returned.
     */
    Thrown: 0, "0": "Thrown",
    /**
     * r" A redirect was followed.
     */
    Redirected: 1, "1": "Redirected",
    /**
     * r" The client was told to follow no redirect.
     */
    RedirectsOff: 2, "2": "RedirectsOff",
    /**
     * r" The request carried an `Idempotency-Key`.
     */
    Keyed: 3, "3": "Keyed",
    /**
     * r" The call's own idempotency key was used.
     */
    OwnKey: 4, "4": "OwnKey",
    /**
     * r" The request's body cannot be sent again.
     */
    BodyConsumed: 5, "5": "BodyConsumed",
    /**
     * r" The browser knows that it has no network.
     */
    Offline: 6, "6": "Offline",
    /**
     * r" Our own attempt timeout ended it.
     */
    Expired: 7, "7": "Expired",
    /**
     * r" The user marked it `permanent`.
     */
    Marked: 8, "8": "Marked",
    /**
     * r" The client library calls it retryable.
     */
    Retryable: 9, "9": "Retryable",
    Status: 10, "10": "Status",
    GrpcCode: 11, "11": "GrpcCode",
    /**
     * r" Seconds, from a parsed body.
     */
    RetryAfter: 12, "12": "RetryAfter",
    Message: 13, "13": "Message",
    Name: 14, "14": "Name",
    Code: 15, "15": "Code",
    Method: 16, "16": "Method",
    /**
     * r" The start of an error body.
     */
    Body: 17, "17": "Body",
    HeaderName: 18, "18": "HeaderName",
    HeaderValue: 19, "19": "HeaderValue",
});

/**
 * r" What a response's status says by itself.
 * @enum {0 | 1 | 2}
 */
export const Glance = Object.freeze({
    Fine: 0, "0": "Fine",
    Failure: 1, "1": "Failure",
    ReadBody: 2, "2": "ReadBody",
});

/**
 * r" Why an option was refused.
 * @enum {0 | 1 | 2}
 */
export const Invalid = Object.freeze({
    Unknown: 0, "0": "Unknown",
    WrongType: 1, "1": "WrongType",
    OutOfRange: 2, "2": "OutOfRange",
});

/**
 * r" In the order of [`KINDS`].
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}
 */
export const Kind = Object.freeze({
    Network: 0, "0": "Network",
    Timeout: 1, "1": "Timeout",
    Throttled: 2, "2": "Throttled",
    Unavailable: 3, "3": "Unavailable",
    Server: 4, "4": "Server",
    Unknown: 5, "5": "Unknown",
    Rejected: 6, "6": "Rejected",
    Permanent: 7, "7": "Permanent",
    Cancelled: 8, "8": "Cancelled",
});

/**
 * r" The numbers that govern a queue. Those from `DedupeFor` on may be 0.
 * @enum {0 | 1 | 2 | 3 | 4 | 5}
 */
export const QueueSetting = Object.freeze({
    Concurrency: 0, "0": "Concurrency",
    MaxSize: 1, "1": "MaxSize",
    MaxFailures: 2, "2": "MaxFailures",
    /**
     * r" How long a job is put off when a shared part refuses it and names no time.
     */
    Postponement: 3, "3": "Postponement",
    DedupeFor: 4, "4": "DedupeFor",
    MaxIds: 5, "5": "MaxIds",
});

/**
 * r" What can be read off a part.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6}
 */
export const Reading = Object.freeze({
    Admitted: 0, "0": "Admitted",
    Refused: 1, "1": "Refused",
    Held: 2, "2": "Held",
    Waiting: 3, "3": "Waiting",
    Running: 4, "4": "Running",
    Keys: 5, "5": "Keys",
    State: 6, "6": "State",
});

/**
 * r" What a set of options is for.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}
 */
export const Scope = Object.freeze({
    Retry: 0, "0": "Retry",
    Fetch: 1, "1": "Fetch",
    /**
     * r" One entry of `perKind`.
     */
    PerKind: 2, "2": "PerKind",
    Breaker: 3, "3": "Breaker",
    Budget: 4, "4": "Budget",
    Pacer: 5, "5": "Pacer",
    Limiter: 6, "6": "Limiter",
    Hedge: 7, "7": "Hedge",
});

/**
 * r" In the order of [`STATES`]; for each policy, the most troubled comes last.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}
 */
export const State = Object.freeze({
    Idle: 0, "0": "Idle",
    Closed: 1, "1": "Closed",
    HalfOpen: 2, "2": "HalfOpen",
    Open: 3, "3": "Open",
    Available: 4, "4": "Available",
    Exhausted: 5, "5": "Exhausted",
    Limiting: 6, "6": "Limiting",
    Paused: 7, "7": "Paused",
    Pacing: 8, "8": "Pacing",
});

/**
 * r" A decision. `Detail::Answer` is its number: a wait, a retry's index or a stop reason.
 * @enum {0 | 1 | 2 | 3}
 */
export const Step = Object.freeze({
    Go: 0, "0": "Go",
    Wait: 1, "1": "Wait",
    AskDelay: 2, "2": "AskDelay",
    Stop: 3, "3": "Stop",
});

/**
 * r" In the order of [`STOP_REASONS`].
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13}
 */
export const StopReason = Object.freeze({
    NotRetryable: 0, "0": "NotRetryable",
    Unsafe: 1, "1": "Unsafe",
    BodyConsumed: 2, "2": "BodyConsumed",
    MaxRetries: 3, "3": "MaxRetries",
    RetryWindow: 4, "4": "RetryWindow",
    TotalTimeout: 5, "5": "TotalTimeout",
    MaxRetryAfter: 6, "6": "MaxRetryAfter",
    Budget: 7, "7": "Budget",
    CircuitOpen: 8, "8": "CircuitOpen",
    QueueFull: 9, "9": "QueueFull",
    CostTooHigh: 10, "10": "CostTooHigh",
    Pacer: 11, "11": "Pacer",
    Aborted: 12, "12": "Aborted",
    HookFailed: 13, "13": "HookFailed",
});

/**
 * r" The type of a value, as the host sees it.
 * @enum {0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14}
 */
export const Type = Object.freeze({
    Number: 0, "0": "Number",
    Text: 1, "1": "Text",
    True: 2, "2": "True",
    False: 3, "3": "False",
    Function: 4, "4": "Function",
    List: 5, "5": "List",
    Null: 6, "6": "Null",
    BigInt: 7, "7": "BigInt",
    Signal: 8, "8": "Signal",
    Object: 9, "9": "Object",
    Breaker: 10, "10": "Breaker",
    Budget: 11, "11": "Budget",
    Pacer: 12, "12": "Pacer",
    Limiter: 13, "13": "Limiter",
    Other: 14, "14": "Other",
});

/**
 * @enum {0 | 1 | 2}
 */
export const Words = Object.freeze({
    Kinds: 0, "0": "Kinds",
    StopReasons: 1, "1": "StopReasons",
    States: 2, "2": "States",
});

/**
 * @param {number} call
 * @param {number} now
 * @returns {number}
 */
export function admit(call, now) {
    const ret = wasm.admit(call, now);
    return ret >>> 0;
}

/**
 * @param {number} call
 * @param {number} stamp
 */
export function adopt(call, stamp) {
    wasm.adopt(call, stamp);
}

/**
 * @param {number} ticket
 * @param {number} now
 * @param {number} entropy
 * @param {number} stream
 * @returns {number}
 */
export function begin(ticket, now, entropy, stream) {
    const ret = wasm.begin(ticket, now, entropy, stream);
    return ret >>> 0;
}

/**
 * @param {number} bound
 * @returns {number}
 */
export function bound(bound) {
    const ret = wasm.bound(bound);
    return ret >>> 0;
}

/**
 * The new state of a call's lane in a part, or -1 if it has not changed.
 * @param {number} call
 * @param {number} seat
 * @param {number} now
 * @returns {number}
 */
export function change(call, seat, now) {
    const ret = wasm.change(call, seat, now);
    return ret;
}

/**
 * @param {number} call
 * @param {number} retry_time
 * @returns {number}
 */
export function confirm(call, retry_time) {
    const ret = wasm.confirm(call, retry_time);
    return ret >>> 0;
}

/**
 * Makes a part from the draft settings. The answer is -1 if they are incomplete, with the reason in
 * the output.
 * @returns {number}
 */
export function create() {
    const ret = wasm.create();
    return ret;
}

/**
 * A judge's `retry` is 0 or 1. An argument that is absent is -1 or NaN.
 * @param {number} call
 * @param {number} now
 * @param {number} retry
 * @param {number} kind
 * @param {number} after
 * @param {number} delay
 * @returns {number}
 */
export function decide(call, now, retry, kind, after, delay) {
    const ret = wasm.decide(call, now, retry, kind, after, delay);
    return ret >>> 0;
}

/**
 * Calls in flight keep the lanes that they use.
 * @param {number} handle
 */
export function destroy(handle) {
    wasm.destroy(handle);
}

/**
 * @param {number} call
 * @param {number} detail
 * @returns {number}
 */
export function detail(call, detail) {
    const ret = wasm.detail(call, detail);
    return ret;
}

/**
 * @param {number} call
 * @param {number} now
 */
export function end(call, now) {
    wasm.end(call, now);
}

/**
 * Starts on the facts of an attempt.
 * @param {number} wall_clock
 */
export function examine(wall_clock) {
    wasm.examine(wall_clock);
}

/**
 * Takes a fact, whose text is in the input. After a header's name, false says to skip its value.
 * @param {number} fact
 * @param {number} number
 * @returns {boolean}
 */
export function fact(fact, number) {
    const ret = wasm.fact(fact, number);
    return ret !== 0;
}

/**
 * @param {number} handle
 * @param {boolean} open
 * @param {number} now
 */
export function force(handle, open, now) {
    wasm.force(handle, open, now);
}

/**
 * @param {number} status
 * @returns {number}
 */
export function glance(status) {
    const ret = wasm.glance(status);
    return ret >>> 0;
}

/**
 * @param {number} ticket
 * @returns {boolean}
 */
export function holds(ticket) {
    const ret = wasm.holds(ticket);
    return ret !== 0;
}

/**
 * @param {number} handle
 * @param {number} reading
 * @param {number} now
 * @returns {number}
 */
export function inspect(handle, reading, now) {
    const ret = wasm.inspect(handle, reading, now);
    return ret;
}

/**
 * Whether the draft holds nothing that the engine keeps.
 * @returns {boolean}
 */
export function isBlank() {
    const ret = wasm.isBlank();
    return ret !== 0;
}

/**
 * Whether a backoff function may return this.
 * @param {number} delay
 * @returns {boolean}
 */
export function isDelay(delay) {
    const ret = wasm.isDelay(delay);
    return ret !== 0;
}

/**
 * Gives a call its lane in a part. If there is input, it is a request's path and the key its origin.
 * The answer is the number of seats that the call now has, or 0 if it had this one already.
 * @param {number} call
 * @param {number} handle
 * @param {number} now
 * @returns {number}
 */
export function join(call, handle, now) {
    const ret = wasm.join(call, handle, now);
    return ret >>> 0;
}

/**
 * Takes the input as the key of the next step on a part.
 */
export function key() {
    wasm.key();
}

/**
 * Puts a status's label in the output.
 * @param {number} status
 */
export function label(status) {
    wasm.label(status);
}

/**
 * The mark of the failure that the call last observed.
 * @param {number} call
 * @param {number} kind
 * @param {boolean} judged
 * @returns {number}
 */
export function mark(call, kind, judged) {
    const ret = wasm.mark(call, kind, judged);
    return ret >>> 0;
}

/**
 * @param {number} call
 */
export function observe(call) {
    wasm.observe(call);
}

/**
 * @param {number} scope
 */
export function open(scope) {
    wasm.open(scope);
}

/**
 * The code of the option named in the input. If there is none it is -1, and the output is our name
 * for it, if any.
 * @returns {number}
 */
export function option() {
    const ret = wasm.option();
    return ret;
}

/**
 * @param {number} call
 * @returns {number}
 */
export function patience(call) {
    const ret = wasm.patience(call);
    return ret;
}

/**
 * @param {number} call
 */
export function progress(call) {
    wasm.progress(call);
}

/**
 * The next character of the output, or 0 at its end.
 * @returns {number}
 */
export function pull() {
    const ret = wasm.pull();
    return ret;
}

/**
 * Adds a UTF-16 code unit to the input; false once no more is wanted.
 * @param {number} unit
 * @returns {boolean}
 */
export function push(unit) {
    const ret = wasm.push(unit);
    return ret !== 0;
}

/**
 * A setting's default, or else the least that it may be.
 * @param {number} setting
 * @param {boolean} least
 * @returns {number}
 */
export function queueSetting(setting, least) {
    const ret = wasm.queueSetting(setting, least);
    return ret >>> 0;
}

/**
 * @param {number} recent
 * @param {number} attempts
 * @param {boolean} retried
 * @returns {number}
 */
export function recentRetries(recent, attempts, retried) {
    const ret = wasm.recentRetries(recent, attempts, retried);
    return ret;
}

/**
 * @param {number} recent
 * @param {number} all_attempts
 * @returns {number}
 */
export function retryRate(recent, all_attempts) {
    const ret = wasm.retryRate(recent, all_attempts);
    return ret;
}

/**
 * An entry of a backoff schedule, or -1 past its end.
 * @param {number} ticket
 * @param {number} entropy
 * @param {number} step
 * @param {number} previous
 * @param {number} custom
 * @returns {number}
 */
export function scheduled(ticket, entropy, step, previous, custom) {
    const ret = wasm.scheduled(ticket, entropy, step, previous, custom);
    return ret;
}

/**
 * The ticket of the draft. A loop that passes the same options each time allocates nothing.
 * @returns {number}
 */
export function seal() {
    const ret = wasm.seal();
    return ret >>> 0;
}

/**
 * Sets an option, or adds an `item` to it; a text is in the input. The answer is -1, or else an
 * `Invalid` with what was expected in the output.
 * @param {number} name
 * @param {number} kind
 * @param {number} given
 * @param {number} number
 * @param {boolean} item
 * @returns {number}
 */
export function set(name, kind, given, number, item) {
    const ret = wasm.set(name, kind, given, number, item);
    return ret;
}

/**
 * Passes over the random draws of retries that `progress()` has since written off.
 * @param {number} call
 * @param {number} draws
 */
export function skip(call, draws) {
    wasm.skip(call, draws);
}

/**
 * The stream of the job whose id is in the input.
 * @returns {number}
 */
export function stream() {
    const ret = wasm.stream();
    return ret >>> 0;
}

/**
 * @param {number} call
 * @param {number} now
 */
export function succeed(call, now) {
    wasm.succeed(call, now);
}

/**
 * An absent `after` is -1.
 * @param {number} call
 * @param {number} mark
 * @param {number} after
 * @returns {number}
 */
export function suppose(call, mark, after) {
    const ret = wasm.suppose(call, mark, after);
    return ret;
}

/**
 * A waiting call to wake, or -1.
 * @returns {number}
 */
export function wake() {
    const ret = wasm.wake();
    return ret;
}

/**
 * The attempt's stamp, or -1 if it must ask for admission.
 * @param {number} handle
 * @param {number} now
 * @returns {number}
 */
export function waveIn(handle, now) {
    const ret = wasm.waveIn(handle, now);
    return ret;
}

/**
 * @param {number} handle
 * @param {number} started
 * @param {number} stamp
 * @returns {boolean}
 */
export function waveOut(handle, started, stamp) {
    const ret = wasm.waveOut(handle, started, stamp);
    return ret !== 0;
}

/**
 * @param {number} call
 * @param {number} now
 * @returns {boolean}
 */
export function withdraw(call, now) {
    const ret = wasm.withdraw(call, now);
    return ret !== 0;
}

/**
 * Puts a list of names in the output.
 * @param {number} list
 */
export function words(list) {
    wasm.words(list);
}

let wasm;
export function __wbg_set_wasm(val) {
    wasm = val;
}
