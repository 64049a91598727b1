// Starts a server that fails in several ways before it answers, and prints how respite gets through.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createFetch, failureInfo } from 'respite';

const troubles = [
  (response) => response.writeHead(503).end('starting up'),
  (response) => response.destroy(),
  (response) => response.writeHead(429, { 'Retry-After': '1' }).end('slow down'),
];

const server = createServer((request, response) => {
  if (request.url === '/payments') response.writeHead(502).end('the bank did not answer');
  else if (troubles.length > 0) troubles.shift()(response);
  else response.end('hello');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

const api = createFetch({
  onRetry({ attempt, kind, result, error, delay }) {
    const failure = result?.status ?? error.cause?.code;
    console.log(`  attempt ${attempt}: ${failure} (${kind}), waiting ${Math.round(delay)} ms`);
  },
  onSuccess({ attempt, result, elapsed }) {
    console.log(`  attempt ${attempt}: ${result.status}, after ${Math.round(elapsed)} ms in all`);
  },
});

console.log('GET /greeting');
const greeting = await api(`${origin}/greeting`);
console.log(`  succeeded: ${await greeting.text()}`);

console.log('POST /payments');
const payment = await api(`${origin}/payments`, { method: 'POST', body: 'amount=10' });
const { attempts, kind, stopReason } = failureInfo(payment);
console.log(`  attempt ${attempts}: ${payment.status} (${kind})`);
console.log(`  gave up (${stopReason}): it may have been applied, so it is not sent again`);

server.close();
server.closeAllConnections();
