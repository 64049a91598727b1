import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { desktop, phone, startDemo } from './browser.js';

const visit = await startDemo();

const background = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

for (const viewport of [desktop, phone]) {
  for (const colorScheme of ['light', 'dark']) {
    test(`at ${viewport.width} px in ${colorScheme}, axe finds nothing and nothing overflows`, () =>
      visit(
        { viewport, colorScheme, fragment: '#v=1&clients=50&base=20&recoverAfter=1' },
        async (page) => {
          await page.getByRole('button', { name: 'Tune for' }).click();
          await page.getByRole('button', { name: 'Send a request' }).click();
          await page.getByText('Succeeded after').waitFor();
          await page.locator('.trade-offs svg').waitFor();
          await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }));
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
          );
          assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            viewport.width,
          );
        },
      ));
  }
}

test('the page follows the system theme until the visitor switches it', () =>
  visit({ colorScheme: 'light' }, async (page) => {
    const light = await background(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.notEqual(await background(page), light);
    await page.getByRole('button', { name: 'Switch light and dark' }).click();
    assert.equal(await background(page), light);
  }));

test('with reduced motion, nothing is animated', () =>
  visit({}, async (page) => {
    const animated = () =>
      page.$$eval(
        '*',
        (all) => all.filter((each) => getComputedStyle(each).animationName !== 'none').length,
      );
    assert.ok((await animated()) > 0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    assert.equal(await animated(), 0);
  }));

test('on a phone, Tab reaches every control and none is hidden under the charts', () =>
  visit({ viewport: phone, reducedMotion: 'reduce' }, async (page) => {
    const stops = await page
      .locator('button, input:not([type=radio]), input:checked, [tabindex="0"]')
      .count();
    for (const key of ['Tab', 'Shift+Tab']) {
      for (let stop = key === 'Tab' ? 0 : 1; stop < stops; stop++) {
        await page.keyboard.press(key);
        const hidden = await page.evaluate(() => {
          const focused = document.activeElement;
          const { x, y, width, height } = focused.getBoundingClientRect();
          const seen = document.elementFromPoint(x + width / 2, y + height / 2);
          return focused === document.body || !focused.contains(seen)
            ? focused.outerHTML.slice(0, 200)
            : '';
        });
        assert.equal(hidden, '');
      }
      const end = await page.evaluate(() => document.activeElement.textContent);
      assert.equal(end, key === 'Tab' ? 'Turn it on' : 'Pacer');
    }
  }));

test('without WebAssembly on the page, the live call still works', () =>
  visit(
    {
      fragment: '#v=1&base=20&recoverAfter=1',
      prepare: (page) => page.addInitScript(() => delete globalThis.WebAssembly),
    },
    async (page) => {
      await page.getByRole('button', { name: 'Send a request' }).click();
      await page.getByText('Succeeded after 2 attempts').waitFor();
    },
  ));

test('a worker that cannot run gives a notice', () =>
  visit(
    {
      prepare: (page) =>
        page.addInitScript(() => {
          globalThis.Worker = class extends Worker {
            postMessage() {
              this.dispatchEvent(new Event('error'));
            }
          };
        }),
    },
    async (page) => {
      assert.match(
        await page.locator('.explore').getByRole('alert').textContent(),
        /could not run/,
      );
    },
  ));
