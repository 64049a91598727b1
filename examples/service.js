// A Node service that calls another through one shared `fetch`.
import { createServer } from 'node:http';
import { CircuitOpenError, circuitBreaker, createFetch, failureInfo, TimeoutError } from 'respite';

export function createService(catalogUrl) {
  const breaker = circuitBreaker();
  // Made once: the calls of one instance share what they learn about the catalog.
  const catalog = createFetch({ breaker, maxRetries: 3, attemptTimeout: 2000, totalTimeout: 5000 });

  return createServer(async (request, response) => {
    if (request.url === '/health')
      return response.end(JSON.stringify({ breaker: breaker.state, ...catalog.stats() }));
    if (!/^\/products\/\w+$/.test(request.url)) return response.writeHead(404).end();

    // Nobody is left to retry for once the client has hung up.
    const client = new AbortController();
    response.on('close', () => client.abort());
    try {
      const product = await catalog(catalogUrl + request.url, { signal: client.signal });
      const body = await product.text();
      response.writeHead(product.status).end(body);
    } catch (error) {
      if (error instanceof CircuitOpenError) {
        const seconds = Math.ceil((failureInfo(error).retryAfter ?? 1000) / 1000);
        response.writeHead(503, { 'Retry-After': seconds }).end();
      } else response.writeHead(error instanceof TimeoutError ? 504 : 502).end();
    }
  });
}
