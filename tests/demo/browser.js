// Builds the static site, serves it under a base path, and opens it in headless Chromium.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after } from 'node:test';
import { run } from '../../scripts/dependencies.js';
import { launchChromium } from '../support/browser.js';
import { listen } from '../support/server.js';

const base = '/some/base/path/';
const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const desktop = { width: 1440, height: 900 };
export const phone = { width: 375, height: 740 };

function buildSite() {
  const folder = mkdtempSync(join(tmpdir(), 'respite-demo-'));
  try {
    run(process.execPath, ['demo/build.js', folder], { stdio: ['ignore', 'ignore', 'inherit'] });
    return new Map(
      readdirSync(folder).map((name) => [base + name, readFileSync(join(folder, name))]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Returns `visit`. Everything closes after the file's last test. */
export async function startDemo() {
  const files = buildSite();
  const server = createServer((request, response) => {
    const path = request.url === base ? `${base}index.html` : request.url;
    response.writeHead(files.has(path) ? 200 : 404, {
      'content-type': types[extname(path)] ?? 'application/octet-stream',
    });
    response.end(files.get(path));
  });
  const url = `http://127.0.0.1:${await listen({ after }, server)}${base}`;
  const browser = await launchChromium();
  after(() => browser.close());

  /** Runs `body` on a fresh page, which must log no error and ask for nothing outside the site. */
  async function visit({ fragment = '', prepare, ...options }, body) {
    const context = await browser.newContext({ viewport: desktop, ...options });
    context.setDefaultTimeout(90_000);
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
    try {
      await prepare?.(page);
      await page.goto(url + fragment);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  }

  return visit;
}

/** Waits until the charts show the current settings. */
export async function settled(page) {
  await page.locator('.explore[aria-busy=false]').waitFor();
}

/** Moves a slider by keyboard until it reads `text`. */
export async function slide(page, label, text) {
  const slider = page.getByRole('slider', { name: label, exact: true });
  const last = Number(await slider.getAttribute('max'));
  await slider.press('Home');
  for (let stop = 0; stop <= last; stop++) {
    const reading = await slider.getAttribute('aria-valuetext');
    if (reading.replace('\u00a0', ' ') === text) return settled(page);
    await slider.press('ArrowRight');
  }
  assert.fail(`${label} never read ${text}`);
}

/** One row of the table of outcomes, as numbers. */
export async function outcome(page, title) {
  const row = page.locator('.outcomes tr', { has: page.getByRole('rowheader', { name: title }) });
  const cells = await row.getByRole('cell').allTextContents();
  const [none, full, equal, decorrelated] = cells.map((text) =>
    Number.parseFloat(text.replaceAll(',', '')),
  );
  return { none, full, equal, decorrelated };
}
