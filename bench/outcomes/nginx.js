// A real nginx on loopback, limited by `limit_req`, that can be stopped and started again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HOST = '127.0.0.1';

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function accepts(port) {
  const socket = connect(port, HOST);
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

// `return` would answer before the limit is checked; `empty_gif` answers after.
const configuration = (port, { capacity, burst, status = 503 }) => `
daemon off;
master_process off;
pid nginx.pid;
events { worker_connections 4096; }
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`).join(' ')}
  limit_req_zone $server_port zone=all:1m rate=${capacity}r/s;
  server {
    listen ${HOST}:${port} backlog=4096;
    limit_req zone=all burst=${burst - 1} nodelay;
    limit_req_status ${status};
    location / { empty_gif; }
  }
}
error_log stderr crit;
`;

export async function createNginx(limit) {
  const folder = mkdtempSync(join(tmpdir(), 'respite-nginx-'));
  const port = await freePort();
  writeFileSync(join(folder, 'nginx.conf'), configuration(port, limit));
  let child;
  const isRunning = () => child?.exitCode === null && !child.signalCode;

  async function start() {
    child = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
      stdio: 'inherit',
    });
    await once(child, 'spawn');
    while (!(await accepts(port))) {
      if (!isRunning()) throw new Error('nginx ended before it listened');
      await sleep(10);
    }
  }

  async function stop() {
    if (isRunning() && child.kill()) await once(child, 'exit');
  }

  async function remove() {
    await stop();
    rmSync(folder, { recursive: true });
  }

  return { origin: `http://${HOST}:${port}`, start, stop, remove };
}
