import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as respite from 'respite';
import { outcome, settled, slide, startDemo } from './browser.js';

const visit = await startDemo();

const code = (page) => page.locator('pre').textContent();
const readings = (page) => page.locator('.slider .value').allTextContents();
const permissions = ['clipboard-read', 'clipboard-write'];

async function copy(page, what) {
  await page.getByRole('button', { name: `Copy ${what}` }).click();
  await page.getByText(`${what} copied`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('the URL holds the whole state', () =>
  visit({ permissions }, async (page) => {
    await page.getByRole('radio', { name: 'Rate limit' }).check();
    await page.getByRole('radio', { name: 'Equal jitter' }).check();
    await page.getByRole('radio', { name: 'Hang' }).check();
    await page.getByRole('switch', { name: 'Pacer' }).check();
    await slide(page, 'Factor', '×1.25');
    await slide(page, 'Retries', 'no limit');
    await page.waitForURL(await copy(page, 'link'));
    const state = async () => [
      await code(page),
      await readings(page),
      await outcome(page, 'Requests sent'),
    ];
    const before = await state();
    await page.reload();
    await settled(page);
    assert.deepEqual(await state(), before);
    assert.ok(await page.getByRole('radio', { name: 'Hang' }).isChecked());
  }));

// People keep links. Never edit this one: if it fails, the page has broken them.
const version1 =
  '#v=1&scenario=outage&jitter=equal&processes=Infinity&failures=45&seed=7&answer=429&recoverAfter=2' +
  '&clients=777&outage=1234&capacity=90&base=70&factor=1.5&cap=3000&retries=4&pacer=on&breaker=off&budget=on';

test('a version 1 link opens, and a field from a later page is skipped', () =>
  visit({ fragment: `${version1}&later=1` }, async (page) => {
    assert.equal(await page.getByRole('alert').count(), 0);
    assert.equal(
      (await readings(page)).join('|').replaceAll('\u00a0', ' '),
      '777|1.23 s|90/s|7|70 ms|×1.5|3 s|4|one per client|2 failures',
    );
    assert.match(await code(page), /jitter: 'equal',\n {2}budget: retryBudget\(\),\n}/);
  }));

test('version 1 takes both ends of every range, and writes them back', () =>
  visit({}, async (page) => {
    for (const fields of [
      'scenario=flaky&clients=10&processes=1&outage=0&capacity=10&failures=0&seed=1&base=5&factor=1&cap=100&retries=0&recoverAfter=1',
      'scenario=herd&clients=10000&processes=256&outage=30000&capacity=5000&failures=90&seed=100&base=10000&factor=4&cap=60000&retries=20&recoverAfter=8',
      'scenario=contention&clients=300&retries=Infinity&recoverAfter=Infinity',
    ]) {
      await page.evaluate((text) => location.assign(`#v=1&${text}`), fields);
      await page.waitForURL(/budget=/);
      await settled(page);
      const written = page.url().split('&');
      assert.deepEqual(
        fields.split('&').filter((field) => !written.includes(field)),
        [],
      );
      assert.equal(await page.getByRole('alert').count(), 0);
    }
  }));

test('the copied code runs, with the policy that was set', () =>
  visit({ fragment: '#v=1&base=5&retries=2&breaker=on&budget=on', permissions }, async (page) => {
    const source = (await copy(page, 'code'))
      .replace(/import (.*) from 'respite'/, 'const $1 = respite')
      .replace('export const api =', 'return');
    let requests = 0;
    const api = new Function('respite', source)(respite).with({
      fetch: async () => new Response(`${++requests}`, { status: 503 }),
    });
    assert.equal(await (await api('https://api.example/')).text(), '3');
  }));

test('a bad link gives the defaults and a notice, and none of its text reaches the page', () =>
  visit({}, async (page) => {
    const defaults = await readings(page);
    const markup = encodeURIComponent('<img src=marker onerror="window.marker=1">');
    for (const [fragment, notice] of [
      [`v=1&scenario=${markup}`, /“scenario” is not valid/],
      [`v=${markup}`, /format/],
      ['v=2&clients=50', /format/],
      ['%E0%A4%A', /format/],
      [`v=1&clients=50&more=${'marker'.repeat(20_000)}`, /too long/],
      ['v=1&base=50&clients=1000000000', /“clients”/],
      ['v=1&scenario=contention&clients=10000', /“clients”/],
      ['v=1&clients=Infinity', /“clients”/],
      ['v=1&retries=1.5', /“retries”/],
      ['v=1&base=-1', /“base”/],
      ['v=1&seed=', /“seed”/],
      ['v=1&pacer=yes', /“pacer”/],
      ['v=1&scenario=__proto__', /“scenario”/],
    ]) {
      await page.evaluate(() => location.assign('#v=1&clients=20'));
      await page.waitForURL(/clients=20&/);
      await page.evaluate((text) => location.assign(`#${text}`), fragment);
      assert.match(await page.getByRole('alert').textContent(), notice);
      assert.deepEqual(await readings(page), defaults);
      assert.doesNotMatch(await page.content(), /marker/);
    }
  }));

test('a link opens even while the address has yet to catch up with a change', () =>
  visit({ fragment: '#v=1&seed=3' }, async (page) => {
    await page.evaluate(() => {
      history.replaceState = () => {};
    });
    const link = page.url();
    await slide(page, 'Seed', '2');
    await page.goto(link);
    const seed = page.getByRole('slider', { name: 'Seed', exact: true });
    await seed.and(page.locator('[aria-valuetext="3"]')).waitFor({ timeout: 20_000 });
  }));
