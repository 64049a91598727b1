import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { test } from 'node:test';
import { root } from '../../scripts/dependencies.js';

test('npm run demo prints a URL that serves the page', async (context) => {
  const server = spawn(process.execPath, ['demo/serve.js', '0'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => server.kill());
  let url;
  for await (const chunk of server.stdout) {
    url = String(chunk).match(/http:\S+/)?.[0];
    if (url) break;
  }
  assert.match(await (await fetch(url)).text(), /<title>respite/);
  for (const file of ['main.js', 'worker.js', 'style.css']) {
    assert.equal((await fetch(url + file, { method: 'HEAD' })).status, 200);
  }
});
