// An esbuild plugin for the module that js/simulate/glue.d.ts declares.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { root } from './dependencies.js';

/** Wraps wasm-bindgen's glue in a function: it then runs on use, and once for each instance. */
export const simulatorGlue = {
  name: 'simulator-glue',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^respite:simulator\/glue$/ }, ({ path }) => ({
      path,
      namespace: 'glue',
    }));
    esbuild.onLoad({ filter: /./, namespace: 'glue' }, async () => {
      const source = readFileSync(join(root, 'pkg', 'simulator', 'respite_bg.js'), 'utf8');
      const { code } = await transform(source, { format: 'iife', globalName: 'glue' });
      return {
        contents: `export default ({ TextEncoder, TextDecoder, queueMicrotask }) => { ${code} return glue; };`,
      };
    });
  },
};
