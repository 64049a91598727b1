import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { JSDOM } from 'jsdom';
import { pacer } from 'respite';
import { simulate } from 'respite/simulate';
import { launchChromium } from '../support/browser.js';
import { serve } from '../support/server.js';

const folder = fileURLToPath(new URL('.', import.meta.url));
const scenario = { type: 'outage', rate: 50, duration: 9000, outage: 2000, capacity: 100 };
const expected = JSON.stringify(await simulate(scenario, { pacer: pacer() }, { seed: 1 }));
const run = `simulate(${JSON.stringify(scenario)}, { pacer: pacer() }, { seed: 1 }).then(JSON.stringify)`;
const imports = "import { pacer } from 'respite'; import { simulate } from 'respite/simulate';";

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, write: false }).outputFiles[0]
    .text;
const node = (...parameters) =>
  execFileSync(process.execPath, parameters, {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();

async function inWorker(t, policy, script) {
  const { url } = await serve(t, (request) => ({
    status: 200,
    headers: {
      'content-type': request.url === '/worker.js' ? 'text/javascript' : 'text/html',
      'content-security-policy': policy,
    },
    body: request.url === '/worker.js' ? bundle(script) : '<title>page</title>',
  }));
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/worker.js');
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(message);
      }),
  );
}

test('require takes shared objects that import made', async () => {
  const required = createRequire(import.meta.url)('respite/simulate');
  const report = await required.simulate(scenario, { pacer: pacer() }, { seed: 1 });
  assert.equal(JSON.stringify(report), expected);
});

test('the CommonJS build gives the same report', () => {
  const script = `const { pacer } = require('respite'), { simulate } = require('respite/simulate');
    ${run}.then(console.log)`;
  assert.equal(node('--no-experimental-require-module', '-e', script), expected);
});

test('it runs in jsdom, without TextEncoder and TextDecoder', async (t) => {
  const { window } = new JSDOM('', { runScripts: 'outside-only' });
  t.after(() => window.close());
  // Older versions of jsdom, as Jest has, lack them.
  window.TextEncoder = window.TextDecoder = undefined;
  window.eval(
    bundle(`${imports}
      window.report = ${run};
      window.unseeded = simulate({ type: 'contention', clients: 3 }, {}, { signal: new AbortController().signal });`),
  );
  assert.equal(await window.report, expected);
  assert.equal((await window.unseeded).succeeded, 3);
});

test('a browser worker gives the same report, with no leave to evaluate scripts', async (t) => {
  const script = `${imports} ${run}.catch(String).then(postMessage)`;
  assert.equal(await inWorker(t, "script-src 'self' 'wasm-unsafe-eval'", script), expected);
});

const blocked = `${imports} simulate({}).catch((error) => report(error.message))`;

test('a Content-Security-Policy that blocks WebAssembly gets a clear error', async (t) => {
  const message = await inWorker(t, "script-src 'self'", `const report = postMessage; ${blocked}`);
  assert.match(message, /the simulator needs WebAssembly.*wasm-unsafe-eval/);
});

test('a runtime without WebAssembly gets a clear error', () => {
  const script = `const report = console.log; ${blocked}`;
  assert.match(
    node('--jitless', '--input-type=module', '-e', script),
    /the simulator needs WebAssembly/,
  );
});

test('a run that is denied memory rejects, and the next one works', () => {
  const script = `${imports}
    await simulate({ type: 'herd', clients: 1e6, outage: 0 }).catch((error) => console.log(error.message));
    console.log(await ${run});`;
  const [message, report] = node(
    '--wasm-max-mem-pages=500',
    '--input-type=module',
    '-e',
    script,
  ).split('\n');
  assert.match(message, /lack of memory/);
  assert.equal(report, expected);
});
