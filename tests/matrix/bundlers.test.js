import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { serveFolder } from '../browser/site.js';
import { assertRetries } from '../package/network-suite.js';
import { launchChromium } from '../support/browser.js';
import { assertLean, assertPageWorks } from './output.js';
import { load, matrixProject, program, startServer } from './tools.js';

const browser = await launchChromium();
after(() => browser.close());

const newProject = () => matrixProject('../browser/fixtures', 'fixtures/bundlers');

/** Each builds `entry` into bundle/, with no plugin, and fails on a warning. */
const bundlers = {
  async esbuild(project, entry) {
    const flags = ['--bundle', '--splitting', '--minify', '--format=esm', '--outdir=bundle'];
    const { stderr } = await project.run(program('esbuild'), [
      entry,
      ...flags,
      '--log-level=warning',
    ]);
    assert.equal(stderr, '');
  },
  async webpack(project, entry) {
    const stats = await promisify(load('webpack'))({
      mode: 'production',
      context: project.folder,
      entry: `./${entry}`,
      output: { path: project.path('bundle'), filename: entry, publicPath: '/bundle/' },
    });
    const { errors, warnings } = stats.toJson('errors-warnings');
    assert.deepEqual([...errors, ...warnings], []);
  },
  async Vite(project, entry) {
    const options = { input: entry, output: { entryFileNames: entry } };
    const config = { base: '/bundle/', build: { outDir: 'bundle', rolldownOptions: options } };
    project.write('vite.config.js', `export default ${JSON.stringify(config)};`);
    const { stdout, stderr } = await project.run(program('vite'), ['build', '--logLevel=warn']);
    assert.equal(stdout + stderr, '');
  },
};

for (const [name, bundle] of Object.entries(bundlers)) {
  describe(name, () => {
    test('a page works, and holds nothing that it does not use', async (t) => {
      const project = await newProject();
      await bundle(project, 'page.js');
      assertLean(project, 'bundle');
      await assertPageWorks(
        t,
        browser,
        `${(await serveFolder(t, project.folder)).url}/bundled.html`,
      );
    });

    test('a bare import of respite/no-wasm is kept', async () => {
      const project = await newProject();
      await bundle(project, 'static.js');
      const { stdout } = await project.run(process.execPath, ['--jitless', 'bundle/static.js']);
      assert.equal(stdout, 'network\n');
    });
  });
}

test("Vite's dev server needs no configuration", async (t) => {
  const project = await newProject();
  const flags = ['--host', '127.0.0.1', '--port', '0'];
  const vite = await startServer(project, program('vite'), flags, /127\.0\.0\.1:(\d+)\//);
  t.after(vite.stop);
  await assertPageWorks(t, browser, vite.url);
  assert.doesNotMatch(vite.output, /warn|error|fail/i);
});

test('esbuild bundles it for Node, as one CommonJS file', async (t) => {
  const project = await newProject();
  const flags = ['--bundle', '--platform=node', '--outfile=probe.cjs', '--log-level=warning'];
  assert.equal((await project.run(program('esbuild'), ['probe.js', ...flags])).stderr, '');
  await assertRetries(t, load(project.path('probe.cjs')).probe);
});
