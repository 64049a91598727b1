import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../scripts/dependencies.js';
import { serve } from '../support/server.js';
import { entryPoints, jitless, jitlessSuite, loadingSuite } from './loading-suite.js';
import { assertReport, networkSuite } from './network-suite.js';
import { freshProject } from './project.js';

const node = process.execPath;
const project = await freshProject();
const installed = (...path) => project.path('node_modules', 'respite', ...path);
const evaluate = async (code, ...flags) =>
  (await project.run(node, [...flags, '--input-type=module', '-e', code])).stdout.trim();

// respite/otel needs its peer, which this project lacks; the matrix has it.
const withoutPeers = entryPoints.filter((name) => name !== 'respite/otel');

networkSuite((question) => project.probe(node, [], question));
loadingSuite(project, node, [], withoutPeers);
jitlessSuite(project, node);

test('it brings no other package', () => {
  const names = readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(names, ['respite']);
});

test('every file that package.json names is there', () => {
  const { exports, main, types } = JSON.parse(readFileSync(installed('package.json')));
  const leaves = (value) =>
    typeof value === 'string' ? [value] : Object.values(value).flatMap(leaves);
  assert.deepEqual(
    leaves([exports, main, types]).filter((path) => !existsSync(installed(path))),
    [],
  );
});

test('it holds the component and its world', async () => {
  const url = await evaluate("console.log(import.meta.resolve('respite/respite.component.wasm'))");
  assert.equal(readFileSync(new URL(url)).toString('hex', 0, 8), '0061736d0d000100');
  assert.match(readFileSync(installed('wit', 'respite.wit'), 'utf8'), /world respite/);
});

test('no file names a folder of the machine that built it', () => {
  const leaking = readdirSync(installed(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`)
    .filter((file) =>
      [root, '.cargo/registry', '.rustup/'].some((text) => readFileSync(file).includes(text)),
    );
  assert.deepEqual(leaking, []);
});

test('importing compiles nothing; the first use compiles once', async () => {
  const code = `
    let compiled = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
      construct: (Module, parameters) => (compiled++, new Module(...parameters)),
    });
    const { retryWithBackoff } = await import('respite');
    const atImport = compiled;
    await retryWithBackoff(() => 1);
    await retryWithBackoff(() => 2, { maxRetries: 1 });
    console.log(atImport, compiled);`;
  assert.equal(await evaluate(code), '0 1');
});

test('without WebAssembly, a synchronous function names respite/no-wasm until the fallback is there', async () => {
  const code = `
    import { backoffSchedule, retryWithBackoff } from 'respite';
    const schedule = () => [...backoffSchedule({ maxRetries: 2, jitter: 'none' })].join();
    try { schedule(); } catch (error) { console.log(error.message); }
    await retryWithBackoff(() => {});
    console.log(schedule());`;
  assert.match(await evaluate(code, '--jitless'), /respite\/no-wasm.*\n1000,2000$/);
});

test('importing respite/no-wasm once serves respite too', async () => {
  const code = `
    import 'respite/no-wasm';
    import { classify } from 'respite';
    console.log(classify({ code: 'ECONNRESET' }).kind);`;
  assert.equal(await evaluate(code, '--jitless'), 'network');
});

test('if the fallback cannot load, the request is still made, once', async (t) => {
  const broken = await freshProject();
  rmSync(broken.path('node_modules/respite/dist/esm/fallback.js'));
  const { url, requests } = await serve(t, { status: 200, body: 'through' }, 503);
  assertReport(await jitless(broken, node)({ url }), { body: 'through' });
  assertReport(await jitless(broken, node)({ url }), { status: 503 });
  assert.equal(requests.length, 2);
});
