import { findFirefox } from '../../scripts/dependencies.js';
import { browserSuite } from '../browser/suite.js';
import { load } from './tools.js';

const executablePath = findFirefox();
if (!executablePath) throw new Error('Firefox is missing: run `node scripts/setup.js`');

// Playwright drives only its own patched Firefox. With no DNS, the browser reaches this machine alone.
const options = {
  browser: 'firefox',
  executablePath,
  extraPrefsFirefox: { 'network.dns.disabled': true },
};

await browserSuite(
  () => load('puppeteer-core').launch(options),
  (page, offline) => page.setOfflineMode(offline),
);
