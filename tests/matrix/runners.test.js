import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../package/network-suite.js';
import { serve } from '../support/server.js';
import { matrixProject, program } from './tools.js';

const project = await matrixProject('fixtures/runners');

const runners = {
  'Jest with jsdom': [
    program('jest'),
    ['--env=jsdom', '--testTimeout=60000', '--testMatch=**/jest.spec.cjs'],
    /Tests: +4 passed/,
  ],
  Vitest: [program('vitest'), ['run', '--testTimeout=60000', 'vitest.spec.js'], /Tests +4 passed/],
  'node:test': [process.execPath, ['--test', '--test-reporter=tap', 'node.spec.js'], /# pass 4/],
};

for (const [title, [command, parameters, passed]] of Object.entries(runners)) {
  test(`${title} loads it with no configuration, and its fake timers drive it`, async (t) => {
    const { url, requests } = await serve(t, open(503), open(200));
    const { stdout, stderr } = await project.run(command, parameters, { FLAKY_URL: url });
    assert.match(stdout + stderr, passed);
    assert.equal(requests.length, 2);
  });
}
