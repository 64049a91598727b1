// A Telegram bot, with grammY, that keeps to the flood limits and sends no message twice.
import { Bot } from 'grammy';
import { createRetry, rateLimiter } from 'respite';

export function createEchoBot(token, config) {
  const bot = new Bot(token, config);
  const perChat = rateLimiter({ limit: 1, interval: 1000 });
  const overall = rateLimiter({ limit: 30, interval: 1000 });
  // Telegram has no idempotency keys. A 429 is retried, after its `retry_after`; a 502 is not,
  // since the message may have gone out.
  const retry = createRetry({ idempotent: false });

  const send = (chatId, text) =>
    retry(({ signal }) => bot.api.sendMessage(chatId, text, undefined, signal), {
      limiter: [perChat.for(chatId), overall],
    });

  bot.on('message:text', ({ chat, message }) => send(chat.id, message.text));
  return { bot, send };
}
