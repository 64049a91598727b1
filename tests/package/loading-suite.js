// How the package loads under a Node, or a runtime that follows Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../support/server.js';
import { assertReport, assertRetries } from './network-suite.js';

const { exports } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));

/** Each JavaScript entry point, as users write it. */
export const entryPoints = Object.keys(exports)
  .filter((path) => !/\.\w+$/.test(path))
  .map((path) => `respite${path.slice(1)}`);

export function loadingSuite(project, program, flags = [], names = entryPoints) {
  test('import and require give one instance of each entry point', async () => {
    const { stdout, stderr } = await project.run(program, [...flags, 'both-ways.js', ...names]);
    assert.equal(stderr, '');
    assert.deepEqual(
      JSON.parse(stdout),
      Object.fromEntries(names.map((name) => [name, { loaded: true, different: [] }])),
    );
  });
}

export const jitless = (project, node) => (question) =>
  project.probe(node, ['--jitless', '--import', './jitless.js'], question);

export function jitlessSuite(project, node) {
  test('under --jitless the fallback retries, after the same delays', (t) =>
    assertRetries(t, jitless(project, node)));

  test('under --jitless bad options are still refused before the first attempt', async (t) => {
    const { url, requests } = await serve(t, 200);
    const report = await jitless(project, node)({ url, options: { retries: 1 } });
    assertReport(report, { error: 'TypeError: respite: unknown option retries; use maxRetries' });
    assert.equal(requests.length, 0);
  });
}
