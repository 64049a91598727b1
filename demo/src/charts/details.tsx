import type { Timeline } from 'respite/simulate';
import { count, time } from '../format.js';
import { answerWords, whyStopped } from '../words.js';

/** One attempt in words. A call that a breaker refused has none. */
export function Details({ timeline, index }: { timeline: Timeline; index: number }) {
  const attempt = timeline.attempts[index];
  const { stopReason } = timeline;
  const gaveUp = stopReason && index >= timeline.attempts.length - 1;
  return (
    <>
      <b>
        Client {count(timeline.call + 1)}
        {attempt && `, attempt ${index + 1} at ${time(attempt.start)}`}
      </b>
      {attempt && attempt.held > 0 && <span>Held {time(attempt.held)} by the pacer</span>}
      {attempt && <span>{answerWords[attempt.answer]}</span>}
      {attempt?.delay !== undefined && <span>Waits {time(attempt.delay)}</span>}
      {gaveUp && <span>Gives up: {whyStopped(stopReason)}</span>}
    </>
  );
}
