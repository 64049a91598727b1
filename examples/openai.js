// The OpenAI SDK under respite's retries, and a stream that the caller can stop.
import OpenAI from 'openai';
import { createRetry, rateLimiter } from 'respite';

export function createAssistant({ model, ...clientOptions }) {
  // With its own retries on, the SDK would send each of our attempts three times.
  const { completions } = new OpenAI({ ...clientOptions, maxRetries: 0 }).chat;
  // A Retry-After that one call gets pauses the limiter, and so every other call.
  const retry = createRetry({ limiter: rateLimiter({ limit: 500, interval: 60_000 }) });
  const complete = (content, stream, signal) =>
    retry(
      (attempt) =>
        completions.create(
          { model, stream, messages: [{ role: 'user', content }] },
          { signal: attempt.signal },
        ),
      { signal },
    );

  return {
    async ask(question, signal) {
      const { choices } = await complete(question, false, signal);
      return choices[0].message.content;
    },

    /** Only opening the stream is retried: a second answer would not continue the first. */
    async *stream(question, signal) {
      for await (const { choices } of await complete(question, true, signal))
        yield choices[0]?.delta.content ?? '';
      // The SDK ends an aborted stream quietly, as if the answer were whole.
      signal?.throwIfAborted();
    },
  };
}
