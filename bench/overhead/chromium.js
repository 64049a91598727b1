// Times calls in Chromium, each side in a page of its own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { launchChromium } from '../../tests/support/browser.js';

export async function openChromium() {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/calls.js`],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const server = createServer((request, response) => {
    const isScript = request.url === '/calls.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? outputFiles[0].text : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launchChromium();
  return {
    title: `Chromium ${browser.version()}`,
    async measure(name, side) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      const figure = await page.evaluate(
        async (row) => (await import('/calls.js')).timeCalls(...row, () => performance.now()),
        [name, side],
      );
      await page.close();
      return figure;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
