// What must hold of any bundler's output for browsers.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askPage } from '../browser/site.js';
import { entryPoints } from '../package/loading-suite.js';
import { assertRetries } from '../package/network-suite.js';

/** For each optional entry point, texts that it alone has and that a minifier keeps. */
function fingerprints(project) {
  const read = (name) =>
    readFileSync(project.path('node_modules/respite/dist/esm', `${name}.js`), 'utf8');
  const core = read('core');
  const names = entryPoints
    .map((name) => name.split('/')[1])
    .filter((name) => name && name !== 'no-wasm');
  return names.map((name) => {
    const texts = read(name)
      .match(/(?<=["`])respite[\w .:-]{6,}/g)
      ?.filter((text) => !core.includes(text));
    assert.ok(texts?.length, `${name} has no text to be known by`);
    return [name, texts];
  });
}

export function assertLean(project, folder) {
  const files = readdirSync(project.path(folder), { recursive: true });
  assert.deepEqual(
    files.filter((file) => file.endsWith('.wasm')),
    [],
  );
  const code = files
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(project.path(folder), file), 'utf8'))
    .join('\n');
  assert.ok(code.includes('respite: '), 'the output lacks respite itself');
  assert.equal(code.match(/["'`]node:\w+/)?.[0], undefined);
  const bundled = fingerprints(project).filter(([, texts]) =>
    texts.some((text) => code.includes(text)),
  );
  assert.deepEqual(
    bundled.map(([name]) => name),
    [],
  );
}

/** The page retries with and without WebAssembly, and downloads one more script only without. */
export async function assertPageWorks(t, browser, url) {
  async function scriptsOf({ wasm }) {
    const page = await browser.newPage();
    const scripts = new Set();
    const complaints = [];
    page.on('request', (request) => {
      if (request.resourceType() === 'script') scripts.add(new URL(request.url()).pathname);
    });
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'warning' && complaints.push(message.text()),
    );
    if (!wasm) await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto(url);
    await page.waitForFunction(() => globalThis.probe);
    await assertRetries(t, askPage(page));
    await page.close();
    assert.deepEqual(complaints, []);
    return scripts;
  }
  const usual = await scriptsOf({ wasm: true });
  const blocked = await scriptsOf({ wasm: false });
  assert.equal(blocked.difference(usual).size, 1, [...blocked].join('\n'));
}
