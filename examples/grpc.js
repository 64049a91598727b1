// Unary gRPC calls with @grpc/grpc-js.
import { fileURLToPath } from 'node:url';
import { loadPackageDefinition } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { createRetry } from 'respite';

const proto = fileURLToPath(new URL('inventory.proto', import.meta.url));
export const { Inventory } = loadPackageDefinition(loadSync(proto));

export function connectInventory(address, credentials, { deadline = 2000 } = {}) {
  // The channel's own retries would multiply ours.
  const client = new Inventory(address, credentials, { 'grpc.enable_retries': 0 });
  const retry = createRetry({ baseDelay: 100 });

  const unary = (method, request, options) =>
    retry(
      ({ signal }) =>
        new Promise((resolve, reject) => {
          const call = client[method](
            request,
            { deadline: Date.now() + deadline },
            (error, reply) => (error ? reject(error) : resolve(reply)),
          );
          signal.addEventListener('abort', () => call.cancel());
        }),
      options,
    );

  return {
    count: (sku, signal) => unary('count', { sku }, { idempotent: true, signal }),
    // Neither UNAVAILABLE nor DEADLINE_EXCEEDED proves that nothing was reserved.
    reserve: (sku, signal) => unary('reserve', { sku }, { idempotent: false, signal }),
    close: () => client.close(),
  };
}
