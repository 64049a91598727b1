// Bundles respite as an application would, and has size-limit hold each bundle to its limit.
import { join } from 'node:path';
import { build } from 'esbuild';
import { root, run, tool } from './dependencies.js';

const bundles = {
  retry: 'retryWithBackoff',
  fetch: 'retryWithBackoff, createFetch',
  breaker: 'retryWithBackoff, createFetch, circuitBreaker',
};

for (const [name, imports] of Object.entries(bundles)) {
  await build({
    stdin: { contents: `export { ${imports} } from 'respite';`, resolveDir: root },
    outfile: join(root, 'target', 'size', `${name}.js`),
    bundle: true,
    minify: true,
    format: 'esm',
    // A chunk of its own, which is fetched only where WebAssembly is blocked.
    external: ['./fallback.js'],
  });
}
run(tool('node'), [tool('size-limit')], { cwd: join(root, 'scripts') });
