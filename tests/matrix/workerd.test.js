import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { after, test } from 'node:test';
import { networkSuite } from '../package/network-suite.js';
import { serve } from '../support/server.js';
import { load, matrixProject, startServer } from './tools.js';

const project = await matrixProject('fixtures/workerd');

// As Wrangler bundles: its conditions, and each .wasm file as a module of its own.
const { metafile, warnings } = await load('esbuild').build({
  absWorkingDir: project.folder,
  entryPoints: ['worker.js'],
  outdir: 'out',
  format: 'esm',
  bundle: true,
  conditions: ['workerd', 'worker', 'browser'],
  loader: { '.wasm': 'copy' },
  metafile: true,
});
const wasmFiles = Object.keys(metafile.outputs).filter((file) => file.endsWith('.wasm'));
project.write(
  'config.capnp',
  `using Workerd = import "/workerd/workerd.capnp";
  const config :Workerd.Config = (
    services = [
      (name = "main", worker = (
        compatibilityDate = "2026-01-01",
        modules = [
          (name = "worker.js", esModule = embed "out/worker.js"),
          ${wasmFiles.map((file) => `(name = "${basename(file)}", wasm = embed "${file}")`)}
        ],
      )),
      (name = "internet", network = (allow = ["127.0.0.1/32"], tlsOptions = (trustBrowserCas = true))),
    ],
    sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
  );`,
);
const parameters = ['serve', 'config.capnp', '--control-fd=1'];
const workerd = await startServer(project, load('workerd').default, parameters, /"port":(\d+)\D/);
after(workerd.stop);

async function ask(question) {
  const response = await fetch(workerd.url, { method: 'POST', body: JSON.stringify(question) });
  assert.equal(response.status, 200, workerd.output);
  return response.json();
}

const overlap = (count, question) =>
  Promise.all(Array.from({ length: count }, () => ask(question)));

test('the export condition gives one .wasm import, and the engine runs on it', async (t) => {
  assert.deepEqual(warnings, []);
  assert.equal(wasmFiles.length, 1);
  const { url } = await serve(t, 503, 200);
  assert.equal((await ask({ url })).status, 200);
  assert.equal((await ask({ counts: true })).instances, 1);
});

networkSuite(ask);

test('overlapping requests share a concurrency cap, and every waiter gets its turn', async (t) => {
  let running = 0;
  let most = 0;
  const { url } = await serve(t, async () => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, 30));
    running--;
    return 200;
  });
  assert.deepEqual(await overlap(10, { client: 'limited', url }), Array(10).fill(200));
  assert.equal(most, 1);
});

test('overlapping requests that the pacer holds all get through an outage', async (t) => {
  // The outage lasts until it has had calls held.
  const { url } = await serve(t, async () =>
    (await ask({ counts: true })).holds < 10 ? 503 : 200,
  );
  assert.deepEqual(await overlap(30, { client: 'paced', url }), Array(30).fill(200));
});

test("one request's failures open the circuit for the next", async (t) => {
  const { url, requests } = await serve(t, 503);
  assert.deepEqual(await overlap(2, { client: 'guarded', url }), [503, 503]);
  assert.equal(await ask({ client: 'guarded', url }), 'CircuitOpenError');
  assert.equal(requests.length, 2);
});

test('workerd has complained of nothing', () => {
  assert.doesNotMatch(workerd.output, /hung|different request|uncaught/i);
});

test('a call that waitUntil keeps alive gives its permit back', async (t) => {
  const { url, requests } = await serve(t, 200);
  await overlap(3, { client: 'limited', url, leave: 'kept' });
  assert.equal(await ask({ client: 'limited', url }), 200);
  assert.equal(requests.length, 4);
});

// These come last, because workerd logs a warning when such a waiter's turn comes.
test("a waiter whose request has ended does not hold up a rate's queue", async (t) => {
  const { url } = await serve(t, 200);
  await overlap(5, { client: 'metered', url, leave: 'dropped' });
  assert.deepEqual(await overlap(5, { client: 'metered', url }), Array(5).fill(200));
});

test("a waiter whose request has ended does not hold up a concurrency cap's queue", async (t) => {
  const [arrival, reply] = [Promise.withResolvers(), Promise.withResolvers()];
  const { url } = await serve(t, () => {
    arrival.resolve();
    return reply.promise;
  });
  const holder = ask({ client: 'limited', url });
  await arrival.promise;
  await overlap(3, { client: 'limited', url, leave: 'dropped' });
  const later = overlap(3, { client: 'limited', url });
  reply.resolve(200);
  assert.deepEqual([await holder, ...(await later)], Array(4).fill(200));
});

test('a running call whose request has ended gives its permit back', async (t) => {
  const hanging = await serve(t, () => new Promise(() => {}));
  await ask({ client: 'keyed', url: hanging.url, leave: 'dropped' });
  const { url } = await serve(t, 200);
  assert.deepEqual(await overlap(3, { client: 'keyed', url }), Array(3).fill(200));
});

test('a slow call that is alive keeps its permit', async (t) => {
  let running = 0;
  let most = 0;
  const { url, requests } = await serve(t, async () => {
    most = Math.max(most, ++running);
    // Longer than the silence after which a call is taken to be gone.
    if (requests.length === 1) await new Promise((resolve) => setTimeout(resolve, 5000));
    running--;
    return 200;
  });
  assert.deepEqual(await overlap(2, { client: 'keyed', url }), [200, 200]);
  assert.equal(most, 1);
});
