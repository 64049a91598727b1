// Calls through the built `createFetch`, against a scripted server in virtual time.
import { createFetch, failureInfo } from 'respite';
import { inVirtualTime } from '../../bench/outcomes/clock.js';

export const ROUND_TRIP = 10;

/** `count` calls, `gap` apart. `path` may be a function of the call's number. */
export const stream = (count, gap, path = '/items', from = 0) =>
  Array.from({ length: count }, (_, index) => ({
    start: from + index * gap,
    path: typeof path === 'function' ? path(index) : path,
  }));

export const downUntil =
  (end) =>
  ({ time }) =>
    time < end ? 503 : 200;

/**
 * `server({ time, call, attempt })` gives a status, or the options of a `Response`. Each call comes
 * back with `sent` (the times of its attempts), `holds`, `end`, `status` and `stopReason`.
 */
export function play(plans, server, options) {
  return inVirtualTime(1, async (clock) => {
    const calls = plans.map((plan, index) => ({ ...plan, index, sent: [], holds: 0 }));
    const api = createFetch(options);
    for (const call of calls) {
      const fetch = async () => {
        const answer = server({ time: clock.now, call, attempt: call.sent.push(clock.now) });
        await clock.sleep(ROUND_TRIP);
        return new Response(null, answer.status ? answer : { status: answer });
      };
      clock.after(call.start, async () => {
        const watched = api.with({ fetch, onHold: () => call.holds++ });
        const outcome = await watched(`https://api.test${call.path}`).catch((error) => error);
        const stopReason = failureInfo(outcome)?.stopReason;
        Object.assign(call, { end: clock.now, status: outcome.status, stopReason });
      });
    }
    await clock.run();
    return calls;
  });
}

export const retries = (calls) => calls.flatMap((call) => call.sent.slice(1)).sort((a, b) => a - b);
export const held = (calls) => calls.filter((call) => call.holds > 0).length;
export const failed = (calls) => calls.filter((call) => call.status !== 200).length;
export const lastEnd = (calls) => Math.max(...calls.map((call) => call.end));
