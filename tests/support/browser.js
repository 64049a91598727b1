// Headless Chromium, driven by Playwright.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findChromium, install, root } from '../../scripts/dependencies.js';

/** A Playwright `Browser` that can reach this machine alone. The caller closes it. */
export function launchChromium(options = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is missing: run `node scripts/setup.js`');
  install('scripts');
  const { chromium } = createRequire(join(root, 'scripts', 'package.json'))('playwright-core');
  return chromium.launch({
    executablePath,
    ...options,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ...(options.args ?? []),
    ],
  });
}
