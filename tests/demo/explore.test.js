import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulate } from 'respite/simulate';
import { outcome, phone, settled, slide, startDemo } from './browser.js';

const visit = await startDemo();

const titles = {
  none: 'No jitter',
  full: 'Full jitter',
  equal: 'Equal jitter',
  decorrelated: 'Decorrelated',
};
const panel = (page, jitter) => page.getByRole('group', { name: titles[jitter] });
const drawing = (page) => panel(page, 'full').locator('svg').innerHTML();

async function turnOn(page, name) {
  await page.getByRole('switch', { name }).check();
  await settled(page);
}

async function enter(page, name) {
  await page.getByRole('radio', { name }).check();
  await settled(page);
}

test('the first screen shows four timelines on one time axis, with no click', () =>
  visit({ viewport: { width: 1280, height: 720 } }, async (page) => {
    const axes = new Set();
    for (const jitter of Object.keys(titles)) {
      const chart = panel(page, jitter).locator('svg');
      const { y, height } = await chart.boundingBox();
      assert.ok(y + height <= 720, `${jitter} ends at ${y + height}`);
      axes.add((await chart.locator('.axis text').allTextContents()).join());
    }
    assert.equal(axes.size, 1);
    assert.equal(page.workers().length, 1);

    const columns = async (jitter) => {
      const path = await panel(page, jitter).locator('.marks .refused').getAttribute('d');
      return new Set([...path.matchAll(/M([\d.]+)/g)].map(([, x]) => Math.round(x / 3))).size;
    };
    assert.ok((await columns('full')) > (await columns('none')));
  }));

test('on a phone too, all four timelines are on the first screen', () =>
  visit({ viewport: phone }, async (page) => {
    const { y, height } = await panel(page, 'decorrelated').boundingBox();
    assert.ok(y + height <= phone.height, `they end at ${y + height}`);
  }));

test('the table shows what simulate reports for the same settings', () =>
  visit({}, async (page) => {
    const scenario = { type: 'herd', clients: 1000, outage: 2000, capacity: 200, processes: 4 };
    const policy = { baseDelay: 1000, factor: 2, maxDelay: 4000, maxRetries: 7, pacer: false };
    for (const [jitter, shown] of Object.entries(await outcome(page, 'Requests sent'))) {
      assert.equal(shown, (await simulate(scenario, { ...policy, jitter }, { seed: 1 })).requests);
    }
    const success = await outcome(page, 'Calls that succeed');
    assert.ok(success.none < 60 && success.full > 99, JSON.stringify(success));
  }));

test('every slider redraws the charts, and Reset undoes them all', () =>
  visit({}, async (page) => {
    const first = await drawing(page);
    for (const name of [
      'Clients',
      'Outage',
      'Capacity',
      'Seed',
      'Base delay',
      'Factor',
      'Delay cap',
      'Retries',
    ]) {
      const before = await drawing(page);
      await page.getByRole('slider', { name }).press(name === 'Seed' ? 'PageUp' : 'PageDown');
      await settled(page);
      assert.notEqual(await drawing(page), before, name);
    }
    await page.getByRole('button', { name: 'Reset' }).click();
    await settled(page);
    assert.equal(await drawing(page), first);
  }));

test('with no retries, each client sends one request', () =>
  visit({}, async (page) => {
    await slide(page, 'Clients', '50');
    await slide(page, 'Retries', '0');
    assert.deepEqual(Object.values(await outcome(page, 'Requests sent')), [50, 50, 50, 50]);
  }));

test('a heavy run shows its progress, and gives way to newer settings', () =>
  visit({}, async (page) => {
    // Some two hundred million requests.
    const heavy = 'clients=10000&outage=30000&capacity=10&base=5&factor=1&retries=Infinity';
    await page.evaluate((fields) => location.assign(`#v=1&${fields}`), heavy);
    await page.locator('.explore[aria-busy=true] .panels:not([data-done="0%"])').waitFor();
    await page.getByRole('slider', { name: 'Retries' }).press('Home');
    await settled(page);
    assert.equal((await outcome(page, 'Requests sent')).full, 10_000);
    assert.equal(await page.getByRole('alert').count(), 0);
  }));

for (const name of ['Pacer', 'Breaker', 'Budget']) {
  test(`the ${name} switch cuts the wasted retries of an outage`, () =>
    visit({}, async (page) => {
      await enter(page, 'Outage under load');
      const before = await outcome(page, 'Wasted retries');
      await turnOn(page, name);
      assert.ok((await outcome(page, 'Wasted retries')).full < before.full / 3);
    }));
}

test('with a process for each client, a breaker has nothing to share', () =>
  visit({ fragment: '#v=1&breaker=on' }, async (page) => {
    assert.ok((await outcome(page, 'Calls that succeed')).full < 50);
    await page.getByRole('slider', { name: 'Processes' }).press('End');
    await settled(page);
    assert.ok((await outcome(page, 'Calls that succeed')).full > 90);
  }));

test('each scenario has its own story and drawing, and a changed policy comes along', () =>
  visit({}, async (page) => {
    const seen = new Set([await drawing(page)]);
    for (const [name, story] of [
      ['Outage under load', /goes down for/],
      ['Flaky server', /fail at random/],
      ['Rate limit', /Retry-After/],
      ['Contention', /one database row/],
    ]) {
      await enter(page, name);
      assert.match(await page.locator('.story').textContent(), story);
      seen.add(await drawing(page));
    }
    assert.equal(seen.size, 5);
    await slide(page, 'Factor', '×3');
    await enter(page, 'Flaky server');
    assert.match(await page.locator('pre').textContent(), /factor: 3,/);
  }));

test('the pacer’s chapter shows what simulate reports under the library’s defaults', () =>
  visit({}, async (page) => {
    const scenario = {
      type: 'outage',
      rate: 100,
      duration: 50_000,
      outageStart: 4000,
      outage: 20_000,
      capacity: 300,
      processes: 4,
    };
    await page.locator('.cooperation[aria-busy=false]').waitFor();
    for (const [name, policy] of [
      ['Give up early', { maxRetries: 2, pacer: false }],
      ['Keep trying', { pacer: false }],
      ['Wait in line', {}],
    ]) {
      const { wastedRetries } = await simulate(scenario, policy, { seed: 1 });
      const score = await page
        .getByRole('group', { name })
        .locator('.score b')
        .last()
        .textContent();
      assert.equal(score, wastedRetries.toLocaleString('en-US'));
    }
    await page.getByRole('button', { name: 'Try the pacer' }).click();
    await page.waitForURL(/scenario=outage.*pacer=on/);
  }));

test('focusing or hovering shows an attempt', () =>
  visit({ reducedMotion: 'reduce' }, async (page) => {
    const chart = panel(page, 'none').getByRole('application');
    const tooltip = chart.locator('.tooltip');
    await page.getByRole('radio', { name: 'No jitter' }).focus();
    await page.keyboard.press('Tab');
    assert.match(await tooltip.innerText(), /Client 1, attempt 1 at 0\sms\n.*down\nWaits 1\ss/);
    await chart.press('ArrowRight');
    await chart.press('ArrowDown');
    const second = await tooltip.innerText();
    assert.match(second, /Client \d\d, attempt 2 at 1\.0\d\ss\n.*\nWaits 2\ss/);

    const { x, y, width, height } = await chart.locator('.cursor circle').boundingBox();
    await chart.press('Escape');
    assert.equal(await tooltip.count(), 0);
    await page.mouse.move(x + width / 2, y + height / 2);
    assert.equal(await tooltip.innerText(), second);
  }));

test('the tuner recommends a policy that gives the result it promised', () =>
  visit({}, async (page) => {
    await slide(page, 'Clients', '300');
    await page.getByRole('button', { name: 'Tune for' }).click();
    const pick = page.locator('.pick', { hasText: 'Recommended' });
    const [, promised, jitter] = (await pick.textContent()).match(
      /([\d,]+) wasted retries.*Jitter (\w+)/,
    );
    await pick.getByRole('button').click();
    await settled(page);
    assert.equal(
      (await outcome(page, 'Wasted retries'))[jitter],
      Number(promised.replace(',', '')),
    );
    assert.equal(await pick.getByRole('button').textContent(), 'In use');
    assert.equal(await page.locator('.effects table').count(), 4);
    const link = await page.getByLabel('Link to this page').inputValue();

    await slide(page, 'Seed', '2');
    await page.getByText('The settings have changed since this search.').waitFor();

    await page.goto(link);
    await page.getByText('Tried').waitFor();
    assert.equal(await page.getByRole('alert').count(), 0);
    assert.equal(await pick.getByRole('button').textContent(), 'In use');
  }));

test('a search can be stopped', () =>
  visit({ fragment: '#v=1&scenario=flaky&clients=10000&failures=90&retries=0' }, async (page) => {
    const started = page.waitForEvent('worker');
    await page.getByRole('button', { name: 'Tune for' }).click();
    const ended = (await started).waitForEvent('close');
    await page.getByRole('button', { name: 'Stop' }).click();
    await ended;
    assert.equal(await page.locator('.tuning, progress').count(), 0);
  }));
