// The errors of real HTTP clients, with their own retries switched off.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import axios from 'axios';
import got from 'got';
import ky from 'ky';
import { classify, failureInfo, retryWithBackoff } from 'respite';
import { hang, refusing, reset, serve } from '../support/server.js';
import { quick, rejection } from './helpers.js';

const json = (status, body) => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
});

for (const [name, send] of Object.entries({
  axios: (url, { follow = true, ...options } = {}) =>
    axios(url, { proxy: false, maxRedirects: follow ? 5 : 0, ...options }),
  ky: (url, { follow = true, ...options } = {}) =>
    ky(url, { retry: 0, timeout: false, redirect: follow ? 'follow' : 'manual', ...options }),
  got: (url, { follow = true, timeout, ...options } = {}) =>
    got(url, {
      retry: { limit: 0 },
      followRedirect: follow,
      timeout: { request: timeout },
      ...options,
    }),
})) {
  describe(name, () => {
    const verdict = async (url, options) => classify(await rejection(send(url, options)));
    const attempts = async (url, options) =>
      failureInfo(
        await rejection(retryWithBackoff(() => send(url, options), { ...quick, maxRetries: 1 })),
      ).attempts;

    test('statuses and Retry-After are read', async (t) => {
      const { url } = await serve(t, 503, 404, { status: 429, headers: { 'Retry-After': '3' } });
      assert.deepEqual(await verdict(url), { retry: true, kind: 'unavailable', after: undefined });
      assert.deepEqual(await verdict(url), { retry: false, kind: 'rejected', after: undefined });
      assert.deepEqual(await verdict(url), { retry: true, kind: 'throttled', after: 3000 });
    });

    test('an error body can state a wait or a spent quota', async (t) => {
      const { url } = await serve(
        t,
        json(429, { parameters: { retry_after: 3 } }),
        json(429, { error: { type: 'insufficient_quota' } }),
      );
      assert.equal((await verdict(url)).after, 3000);
      assert.equal((await verdict(url)).kind, 'permanent');
    });

    test('an error body cannot pass for the request or the response', async (t) => {
      const echo = {
        status: 429,
        config: { method: 'GET', headers: { 'idempotency-key': 'k' } },
        headers: { 'x-should-retry': 'true' },
      };
      assert.equal(await attempts((await serve(t, json(500, echo))).url, { method: 'POST' }), 1);
    });

    test('refusals, resets, timeouts, aborts and redirect loops are told apart', async (t) => {
      const controller = new AbortController();
      const kind = async (reply, options) =>
        (await verdict((await serve(t, reply)).url, options)).kind;
      assert.equal((await verdict(await refusing(t))).kind, 'network');
      assert.equal(await kind(reset), 'network');
      assert.equal(await kind(hang, { timeout: 20 }), 'timeout');
      assert.equal(
        await kind(() => controller.abort(), { signal: controller.signal }),
        'cancelled',
      );
      assert.equal(await kind({ status: 302, headers: { location: '/' } }), 'permanent');
    });

    test("a POST's error shows its method, so it is repeated only when that is safe", async (t) => {
      const post = { method: 'POST' };
      const at = async (reply) => (await serve(t, reply)).url;
      assert.equal(await attempts(await at(503)), 2);
      assert.equal(await attempts(await at(503), post), 1);
      assert.equal(await attempts(await at(reset), post), 1);
      assert.equal(await attempts(await at(hang), { ...post, timeout: 20 }), 1);
      assert.equal(await attempts(await at(429), post), 2);
      assert.equal(
        await attempts(await at(503), { ...post, headers: { 'Idempotency-Key': 'k' } }),
        2,
      );
      assert.equal(await attempts(await refusing(t), { ...post, follow: false }), 2);
    });

    test('a POST whose redirect ends in a 429 or a refusal is not repeated', async (t) => {
      for (const location of [(await serve(t, 429)).url, await refusing(t)]) {
        for (const status of [303, 307]) {
          const { url } = await serve(t, { status, headers: { location } });
          assert.equal(await attempts(url, { method: 'POST' }), 1, `${status} to ${location}`);
        }
      }
    });

    test('an abort that attemptTimeout caused is retried', async (t) => {
      const { url } = await serve(t, hang);
      const error = await rejection(
        retryWithBackoff(({ signal }) => send(url, { signal }), {
          ...quick,
          maxRetries: 1,
          attemptTimeout: 20,
        }),
      );
      assert.deepEqual([failureInfo(error).kind, failureInfo(error).attempts], ['timeout', 2]);
    });
  });
}
