// Follows a feed of JSON lines for as long as it lives, and resumes where it was cut.
import { ensureOk, retryWithBackoff } from 'respite';

/** Rejects when `options.signal` aborts, or after `maxRetries` reconnections in a row bring nothing. */
export function follow(url, onEvent, options) {
  let lastId = 0;
  return retryWithBackoff(
    async ({ signal, progress }) => {
      const response = ensureOk(await fetch(`${url}?after=${lastId}`, { signal }));
      let rest = '';
      for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
        const lines = (rest + text).split('\n');
        // What follows the last newline is not whole yet, and is dropped if the connection is.
        rest = lines.pop();
        for (const line of lines) {
          const event = JSON.parse(line);
          signal.throwIfAborted();
          onEvent(event);
          lastId = event.id;
          // Restarts the backoff, the retry count and `attemptTimeout`, which thus limits silence.
          progress();
        }
      }
      throw new Error('The server ended the feed');
    },
    { maxRetries: 10, attemptTimeout: 30_000, ...options },
  );
}
