import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { after } from 'node:test';

const host = '127.0.0.1';

/** A Redis of its own for this test file, which stores nothing on disk. Returns BullMQ's `connection`. */
export async function startRedis() {
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const options = [
    '--bind',
    host,
    '--port',
    `${port}`,
    '--save',
    '',
    '--dbfilename',
    `respite-${port}.rdb`,
  ];
  const server = spawn('redis-server', options, {
    cwd: tmpdir(),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  after(() => void server.kill());
  process.on('exit', () => server.kill());
  await new Promise((resolve, reject) => {
    let output = '';
    server
      .on('error', reject)
      .on('exit', () => reject(new Error(`redis-server ended:\n${output}`)));
    server.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.includes('Ready to accept connections')) resolve();
    });
  });
  return { host, port };
}
