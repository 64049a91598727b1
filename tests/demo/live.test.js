import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startDemo } from './browser.js';

const visit = await startDemo();

const quick = '#v=1&jitter=none&base=20';
const send = (page) => page.getByRole('button', { name: 'Send a request' }).click();
const column = (page, name) => page.locator(`.attempts .${name}`).allTextContents();
const verdict = (page, text) => page.locator('.verdict', { hasText: text }).waitFor();

for (const [answer, kind, wait] of [
  ['503', 'unavailable', /^waits 20\sms$/],
  ['429 + Retry-After', 'throttled', /^waits 2(\.[0-2]\d?)?\ss$/],
  ['Network error', 'network', /^waits 20\sms$/],
  ['Hang', 'timeout', /^waits 20\sms$/],
]) {
  test(`${answer} is classified as ${kind} and retried`, () =>
    visit({ fragment: `${quick}&recoverAfter=1` }, async (page) => {
      await page.getByRole('radio', { name: answer, exact: true }).check();
      await send(page);
      await verdict(page, 'Succeeded after 2 attempts');
      assert.deepEqual(await column(page, 'kind'), [kind, 'success']);
      assert.match((await column(page, 'wait'))[0], wait);
    }));
}

test('a 404 is not retried', () =>
  visit({ fragment: `${quick}&answer=404` }, async (page) => {
    await send(page);
    await verdict(page, /Gave up after 1 attempt .*a retry would not help/);
    assert.deepEqual(await column(page, 'kind'), ['rejected']);
  }));

test('an attempt appears while the call runs, and Abort ends its wait', () =>
  visit(
    { fragment: '#v=1&jitter=none&base=10000&cap=60000&recoverAfter=Infinity' },
    async (page) => {
      await send(page);
      await page.locator('.attempts .wait', { hasText: /waits 10\ss/ }).waitFor();
      await verdict(page, 'running');
      await page.getByRole('button', { name: 'Abort' }).click();
      await verdict(page, 'you aborted it');
    },
  ));

test('the breaker opens, turns half-open by itself, and closes on a success', () =>
  visit({ fragment: `${quick}&recoverAfter=Infinity` }, async (page) => {
    const state = page.locator('.breaker .state');
    // A busy machine could miss a passing state, so the page keeps the list.
    const seen = await state.evaluateHandle((element) => {
      const states = [element.textContent];
      const observer = new MutationObserver(() => states.push(element.textContent));
      observer.observe(element, { subtree: true, childList: true, characterData: true });
      return states;
    });
    await send(page);
    await verdict(page, /Gave up after 5 attempts .*the breaker is open/);
    await state.getByText('half-open').waitFor();
    await page.getByRole('radio', { name: '200' }).check();
    await send(page);
    await verdict(page, 'Succeeded after 1 attempt');
    assert.deepEqual(await seen.jsonValue(), ['closed', 'open', 'half-open', 'closed']);
  }));
