// Real servers on loopback, which close when their test ends.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createSocketServer } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** Starts any `net`, `http` or `https` server on a free port, and returns the port. */
export async function listen(t, server) {
  const sockets = new Set();
  server.on('connection', (socket) => {
    sockets.add(socket);
    // Clients under test reset connections on purpose.
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  });
  t.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/**
 * An HTTP server that reads each request whole, then gives the next of `replies`; the last repeats.
 * A reply is a status, `{ status, headers, body }`, or a function `(request, response)` that returns
 * one of those or else answers by itself.
 *
 * `requests` lists `{ method, url, headers, body, time, closed }`: `body` is a Buffer, and `closed`
 * resolves when the reply has ended or the client has hung up.
 */
export async function serve(t, ...replies) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const closed = new Promise((resolve) => response.on('close', resolve));
    const request = { method, url, headers, time: performance.now(), closed };
    const next = replies[Math.min(requests.push(request), replies.length) - 1];
    request.body = await buffer(incoming).catch(() => undefined);
    const reply = typeof next === 'function' ? await next(request, response) : next;
    if (typeof reply === 'number') response.writeHead(reply).end();
    else if (reply?.status) response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  return { url: `http://127.0.0.1:${await listen(t, server)}`, requests, server };
}

/** A reply: resets the connection after the request has arrived. */
export function reset(_request, response) {
  response.socket.resetAndDestroy();
}

/** A reply: never answers. */
export function hang() {}

/** A reply: sends the headers and the start of a body, and no more. */
export function stall(status, headers) {
  return (_request, response) => void response.writeHead(status, headers).write('start');
}

/**
 * The URL of a port that refuses connections. It is the near end of a connection that stays open
 * for the test, so no other server can be given it meanwhile.
 */
export async function refusing(t) {
  const port = await listen(t, createSocketServer());
  const socket = connect({ port, host: '127.0.0.1', localAddress: '127.0.0.1' });
  socket.on('error', () => {});
  await once(socket, 'connect');
  t.after(() => socket.destroy());
  return `http://127.0.0.1:${socket.localPort}`;
}
