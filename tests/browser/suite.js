// What must hold in every browser. It uses only what Playwright's and Puppeteer's pages have in common.
import assert from 'node:assert/strict';
import { after, beforeEach, describe, test } from 'node:test';
import { build } from 'esbuild';
import { assertReport, assertRetries, networkSuite, open } from '../package/network-suite.js';
import { freshProject } from '../package/project.js';
import { serve } from '../support/server.js';
import { askPage, serveFolder } from './site.js';

const csp = (sources) => ({ headers: { 'content-security-policy': `script-src ${sources}` } });
const fetchedFallback = ({ requests }) => requests.some(({ url }) => url.includes('fallback'));

const askWorker = (page) => (question) =>
  page.evaluate(
    (data) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/bundle/worker.js', { type: 'module' });
        worker.onmessage = (event) => resolve(event.data);
        worker.onerror = (event) => reject(new Error(event.message));
        worker.postMessage(data);
      }),
    question,
  );

export async function browserSuite(launch, setOffline) {
  const project = await freshProject({ fixtures: new URL('fixtures', import.meta.url) });
  await build({
    absWorkingDir: project.folder,
    entryPoints: ['page.js', 'worker.js'],
    outdir: 'bundle',
    format: 'esm',
    bundle: true,
    splitting: true,
    minify: true,
  });
  const browser = await launch();
  after(() => browser.close());

  async function visit(t, name, options) {
    const site = await serveFolder(t, project.folder, options);
    const page = await browser.newPage();
    t.after(() => page.close());
    await page.goto(`${site.url}/${name}.html`);
    return { site, page, ask: askPage(page) };
  }

  describe('from a plain module script', () => {
    let ask;
    beforeEach(async (t) => {
      ({ ask } = await visit(t, 'plain'));
    });
    networkSuite((question) => ask(question), { browser: true });
  });

  for (const name of ['plain', 'bundled']) {
    test(`a ${name} page retries, and does not download the fallback`, async (t) => {
      const { site, ask } = await visit(t, name);
      await assertRetries(t, ask);
      assert.equal(fetchedFallback(site), false);
    });
  }

  for (const [policy, options, fallback] of [
    ['no CSP', {}, false],
    ["a CSP that has 'wasm-unsafe-eval'", csp("'self' 'wasm-unsafe-eval'"), false],
    ['a strict CSP', csp("'self'"), true],
  ]) {
    for (const [place, asker] of [
      ['a page', askPage],
      ['a Web Worker', askWorker],
    ]) {
      test(`with ${policy}, ${place} retries on ${fallback ? 'the fallback' : 'wasm'}`, async (t) => {
        const { site, page } = await visit(t, 'bundled', options);
        await assertRetries(t, asker(page));
        assert.equal(fetchedFallback(site), fallback);
      });
    }
  }

  test('if the fallback cannot load, the request is still made, once', async (t) => {
    const { ask } = await visit(t, 'bundled', { ...csp("'self'"), missing: /fallback/ });
    const { url, requests } = await serve(t, open(200, {}, 'through'), open(503));
    assertReport(await ask({ url }), { body: 'through' });
    assertReport(await ask({ url }), { status: 503 });
    assert.equal(requests.length, 2);
  });

  test('a cross-origin call causes no preflight that fetch would not', async (t) => {
    const { ask } = await visit(t, 'bundled');
    const methods = async (question) => {
      let attempts = 0;
      const { url, requests } = await serve(t, ({ method }) =>
        method === 'OPTIONS'
          ? open(204, { 'access-control-allow-headers': '*' })
          : open(attempts++ ? 200 : 429),
      );
      assertReport(await ask({ url, ...question }), { status: 200 });
      return requests.map(({ method }) => method);
    };
    const post = { method: 'POST', body: 'order' };
    const form = { ...post, headers: { 'content-type': 'application/x-www-form-urlencoded' } };
    assert.deepEqual(await methods({}), ['GET', 'GET']);
    assert.deepEqual(await methods({ init: post }), ['POST', 'POST']);
    assert.deepEqual(await methods({ init: form }), ['POST', 'POST']);
    // A header that was asked for does cause one, so this server would have seen any other.
    const keyed = await methods({ init: post, options: { idempotencyKey: true } });
    assert.equal(keyed[0], 'OPTIONS');
  });

  test("a cross-origin server's time is obeyed only if it exposes the header", async (t) => {
    const { ask } = await visit(t, 'bundled');
    const told = { 'retry-after': '3600' };
    const exposed = { ...told, 'access-control-expose-headers': 'retry-after' };
    const { url } = await serve(t, open(429, told), open(429, exposed));
    assertReport(await ask({ url }), { kinds: ['throttled'], stopReason: 'maxRetryAfter' });
  });

  test('an abort reaches a request in flight', async (t) => {
    const { page } = await visit(t, 'plain');
    const arrival = Promise.withResolvers();
    const { url } = await serve(t, arrival.resolve);
    await page.evaluate(async (address) => {
      const { createFetch } = await import('respite');
      globalThis.controller = new AbortController();
      globalThis.call = createFetch()(address, { signal: controller.signal }).catch(
        (error) => error,
      );
    }, url);
    const { closed } = await arrival.promise;
    const reason = await page.evaluate(() => {
      controller.abort('enough');
      return call;
    });
    assert.equal(reason, 'enough');
    await closed;
  });

  test('offline, a call keeps its retries and goes on when the network is back', async (t) => {
    const { page } = await visit(t, 'plain');
    const { url, requests } = await serve(t, open(503), open(200));
    await setOffline(page, true);
    const wait = await page.evaluate(async (address) => {
      const { createFetch } = await import('respite');
      const waiting = Promise.withResolvers();
      // Long timers never fire here, so only the `online` event can end the wait.
      const { setTimeout } = globalThis;
      globalThis.setTimeout = (fire, delay) => setTimeout(delay < 10_000 ? fire : () => {}, delay);
      const onRetry = ({ kind, delay }) => waiting.resolve({ kind, delay });
      const api = createFetch({ maxRetries: 1, baseDelay: 1, onRetry });
      globalThis.call = api(address).then(({ status }) => status);
      return Promise.race([waiting.promise, call]);
    }, url);
    assert.equal(wait.kind, 'network');
    assert.ok(wait.delay >= 30_000, `${wait.delay}`);
    assert.equal(requests.length, 0);
    await setOffline(page, false);
    assert.equal(await page.evaluate(() => call), 200);
    assert.equal(requests.length, 2);
  });

  test('offline, totalTimeout still ends a call', async (t) => {
    const { page, ask } = await visit(t, 'plain');
    const { url } = await serve(t, open(200));
    await setOffline(page, true);
    assertReport(await ask({ url, options: { totalTimeout: 300 } }), {
      stopReason: 'totalTimeout',
    });
    await setOffline(page, false);
  });
}
