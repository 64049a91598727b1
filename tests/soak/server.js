// A server that misbehaves in every way, in a process of its own so that its memory is not counted.
// It sends its parent its port, and then answers each message with its counts.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../bench/outcomes/random.js';
import { hang, reset, stall } from '../support/server.js';

const REQUESTS_PER_RESTART = 15_000;

const random = seeded(2);
const counts = { requests: 0, restarts: 0, unsafe: 0, duplicates: 0, wrongBodies: 0 };
const applied = new Set();
const large = Buffer.alloc(200_000);

const status = (code, body) => (_request, response) => response.writeHead(code).end(body);
const cut = (_request, response) =>
  response.writeHead(200, { 'content-length': 99 }).write('start', () => response.destroy());
const throttle = (_request, response) => response.writeHead(429, { 'retry-after-ms': 2 }).end('{}');
const throttleSlowly = stall(429);

/** Each reply, with its share of every thousand. */
const REPLIES = [
  [850, (request, response) => response.end(request.url)],
  [50, status(503, 'busy')],
  [40, throttle],
  [20, reset],
  [20, cut],
  [10, status(500, large)],
  [4, hang],
  [2, stall(200)],
  [2, throttleSlowly],
  [2, stall(503)],
].flatMap(([share, reply]) => Array(share).fill(reply));

const server = createServer(async (request, response) => {
  const reply = REPLIES[Math.floor(random() * REPLIES.length)];
  if (request.method === 'POST') {
    counts.unsafe++;
    if (applied.has(request.url)) counts.duplicates++;
    // A 429 alone promises that the request had no effect.
    if (reply !== throttle && reply !== throttleSlowly) applied.add(request.url);
  }
  if (++counts.requests % REQUESTS_PER_RESTART === 0) restart();
  const body = await text(request).catch(() => undefined);
  if (body === undefined || !response.socket) return;
  if (request.method !== 'GET' && body !== request.url) counts.wrongBodies++;
  reply(request, response);
});

async function restart() {
  counts.restarts++;
  server.close();
  server.closeAllConnections();
  await sleep(200);
  server.listen(port, '127.0.0.1');
}

await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = server.address();
process.on('message', () => {
  // A connection that is left open after this is one that the client never let go of.
  server.closeIdleConnections();
  process.send(counts);
});
process.on('disconnect', () => process.exit());
process.send(port);
