// The retry loop: runs attempts, asks the engine what comes next, and waits.
import { Detail } from '../engine/codes.js';
import { engine, loadFallback } from '../engine/instance.js';
import { ignore, release, responseOf } from './bodies.js';
import type { Call } from './call.js';
import { isNodeTimer, now, setAlarm } from './clock.js';
import { announceRetry, tell } from './events.js';
import { giveUp, succeed } from './finish.js';
import { record, run } from './run.js';
import { admit, begin, isShared, refuse } from './seats.js';
import { consultJudges, decide, inspect, isPlainSuccess, observe } from './verdict.js';
import { race, sleep, sleepInLine, sleepUntilOnline } from './waits.js';

type Resolve = (value: unknown) => void;

/** A promise that is resolved with this gives its own resolver to `then`, and waits. */
const thenable = (then: (resolve: Resolve) => void): unknown => ({ then });
const NEVER = /* @__PURE__ */ thenable(ignore);

/** Starts the loop. Resolving the caller's promise with the result leaves it to the loop. */
export function handOver(call: Call): unknown {
  const done = loop(call);
  return thenable((resolve) => {
    call.resolve = resolve;
    if (call.resume !== reenter) follow(call, done);
    // It may have been aborted while it had no resolver.
    else if (call.ending) call.resume();
  });
}

function reenter(this: Call): void {
  if (!this.resolve) return;
  this.resume = undefined;
  follow(this, loop(this));
}

function follow({ resolve }: Call, done: Promise<unknown>): void {
  // V8 follows a promise's own resolver, which keeps the caller in async stack traces.
  done.then(resolve, () => resolve?.(done));
}

async function loop(call: Call): Promise<unknown> {
  const { options } = call.settings;
  // The window may close while the retry waits in line, and the caller then gets the last response.
  const mayReturn = options.limiter && options.retryWindow !== undefined;
  try {
    // An attempt has its caller in its stack only if it follows an await.
    if (!call.pending) await (engine ? undefined : race(call, loadFallback()));
    // Options that were given while the engine was loading are checked by this.
    if (engine) begin(call);
    while (!call.ending) {
      if (!call.pending) {
        for (let first = true; engine && isShared(options) && !call.ending; first = false) {
          const hold = admit(call, now());
          if (hold < 0 || call.ending) break;
          const turn = sleepInLine(call, hold);
          if (first) tell(call, 'onHold', hold);
          await turn;
        }
        if (mayReturn && !call.ending) release(responseOf(call.outcome, call.threw));
        if (call.ending) break;
        try {
          record(call, false, await run(call));
        } catch (error) {
          record(call, true, error);
        }
      }
      if (call.ending) break;
      if (isPlainSuccess(call)) return succeed(call);

      const { response, peek, reading } = inspect(call);
      if (reading) await reading;
      // Where the engine could not load, the attempt has run regardless, and is the only one.
      if (!engine) call.stop('notRetryable');
      if (call.ending) break;
      observe(call, peek);
      const judging = consultJudges(call);
      const ruling = judging && (await judging);
      if (call.ending) break;
      const delay = decide(call, ruling);
      if (call.ending) break;
      if (delay < 0) return succeed(call);

      if (options.onRetry || call.ties?.observer) {
        await race(call, announceRetry(call, delay));
        refuse(call, engine.confirm(call.id, now() + delay));
        if (call.ending) break;
      }
      // A body that was read to its end holds no connection. After a request whose own body is spent,
      // there is a retry only if a hook brings another.
      if (!peek?.complete && !mayReturn && !call.exchange?.consumed) release(response);
      if (engine.detail(call.id, Detail.Offline)) await sleepUntilOnline(call, delay);
      else if (park(call, delay)) return NEVER;
      else await sleep(call);
    }
  } catch (error) {
    call.stop('hookFailed', [error]);
  }
  return await giveUp(call);
}

/**
 * Sets the alarm for a wait. If it can, it also has the alarm enter the loop anew, so that this run of
 * it can be dropped, which halves the memory of a waiting call. Only an await keeps the caller's async
 * context across a fake timer, or for hooks that an abort sets off.
 */
function park(call: Call, delay: number): boolean {
  const { unref, onGiveUp } = call.settings.options;
  setAlarm(call, delay, unref);
  if (call.ending || !isNodeTimer(call) || (call.ties && (onGiveUp || call.ties.observer)))
    return false;
  call.resume = reenter;
  if (!call.ties) call.attempt = undefined;
  return true;
}
