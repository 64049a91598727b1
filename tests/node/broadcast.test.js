// A broadcast through a server that enforces Telegram's limits, with its second shortened.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFetch, rateLimiter } from 'respite';
import { serve } from '../support/server.js';

const SECOND = 100;
const CHATS = 60;
const MESSAGES = 3;
const TOKENS = ['1:first', '2:second'];

/** For each token: one message a second to a chat, and thirty a second in all. */
async function telegram(t) {
  const delivered = [];
  const refused = [];
  const { url } = await serve(t, ({ url, body }) => {
    const message = { token: url.split('/')[1], ...JSON.parse(body), time: performance.now() };
    const recent = delivered.filter(
      ({ token, time }) => token === message.token && time > message.time - SECOND,
    );
    if (recent.length < 30 && !recent.some(({ chat_id }) => chat_id === message.chat_id)) {
      delivered.push(message);
      return { status: 200, body: '{"ok":true}' };
    }
    refused.push(message);
    return {
      status: 429,
      body: JSON.stringify({
        ok: false,
        error_code: 429,
        parameters: { retry_after: SECOND / 1000 },
      }),
    };
  });
  return { url, delivered, refused };
}

async function broadcast(t, { chatLimit, overallLimit }) {
  const { url, delivered, refused } = await telegram(t);
  const perChat = rateLimiter({ limit: chatLimit, interval: SECOND * 1.1, concurrency: 1 });
  const overall = rateLimiter({ limit: overallLimit, interval: SECOND * 1.1 });
  const api = createFetch({ maxRetries: 50, maxDelay: SECOND, pacer: false });
  const calls = [];
  for (const token of TOKENS) {
    for (let chat = 0; chat < CHATS; chat++) {
      const send = api.with({ limiter: [perChat.for(`${token} ${chat}`), overall.for(token)] });
      for (let text = 0; text < MESSAGES; text++) {
        const body = JSON.stringify({ chat_id: chat, text });
        calls.push(
          send(`${url}/bot${token}/sendMessage`, { method: 'POST', body }).then((response) =>
            response.json(),
          ),
        );
      }
    }
  }
  assert.ok((await Promise.all(calls)).every(({ ok }) => ok));
  const distinct = new Set(
    delivered.map(({ token, chat_id, text }) => `${token} ${chat_id} ${text}`),
  );
  assert.deepEqual([delivered.length, distinct.size], [calls.length, calls.length]);
  return refused.length;
}

test('a broadcast completes, and no message is sent twice', async (t) => {
  await broadcast(t, { chatLimit: 1, overallLimit: 30 });
});

test('with limits set too high, retry_after still gets every message through once', async (t) => {
  assert.ok((await broadcast(t, { chatLimit: 5, overallLimit: 100 })) > 0);
});
