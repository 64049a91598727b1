import { launchChromium } from '../support/browser.js';
import { browserSuite } from './suite.js';

await browserSuite(launchChromium, (page, offline) => page.context().setOffline(offline));
