import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { assertRetries } from '../package/network-suite.js';
import { launchChromium } from '../support/browser.js';
import { assertLean, assertPageWorks } from './output.js';
import { matrixProject, program, startServer } from './tools.js';

const project = await matrixProject('fixtures/next');
// Where CI is set, Next.js warns every project that lacks this folder, whatever it imports.
mkdirSync(project.path('.next', 'cache'), { recursive: true });
const build = await project.run(program('next'), ['build']);
const flags = ['start', '--hostname', '127.0.0.1', '--port', '0'];
const next = await startServer(project, program('next'), flags, /127\.0\.0\.1:(\d+)[\s\S]*Ready/);
after(next.stop);
const browser = await launchChromium();
after(() => browser.close());

const askRoute = async (question) =>
  (await fetch(`${next.url}/route`, { method: 'POST', body: JSON.stringify(question) })).json();

test('it builds with no configuration and no warning', () => {
  assert.equal(build.stderr, '');
  assert.doesNotMatch(build.stdout, /warn|⚠/i);
});

test('a route handler retries', (t) => assertRetries(t, askRoute));

// While it renders, Next.js answers a repeated GET from memory, failure and all.
test('a server component retries', (t) =>
  assertRetries(t, async (question) => {
    const page = await browser.newPage();
    await page.goto(
      `${next.url}/server?${new URLSearchParams({ question: JSON.stringify(question) })}`,
    );
    return JSON.parse(await page.textContent('output'));
  }));

test('a client component retries, and holds nothing that it does not use', async (t) => {
  assertLean(project, '.next/static');
  await assertPageWorks(t, browser, `${next.url}/client`);
});
