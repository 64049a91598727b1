// An esbuild plugin for the modules that js/engine/generated.d.ts declares, all made from pkg/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './dependencies.js';

const pkg = (...path) => join(root, 'pkg', ...path);

/** Turns wasm's most common bytes into characters that need no escape. */
const MASK = 0x31;

/** One character a byte. Base64 would hide the bytes' patterns from gzip, and cost a fifth more. */
function inlined(build) {
  const masked = readFileSync(pkg(build, 'respite_bg.wasm')).map((byte) => byte ^ MASK);
  const text = JSON.stringify(masked.toString('latin1'));
  return `export default () => {
    const text = ${text};
    const bytes = new Uint8Array(text.length);
    for (let index = text.length; index--; ) bytes[index] = text.charCodeAt(index) ^ ${MASK};
    return new WebAssembly.Module(bytes);
  };`;
}

/** wasm-bindgen's declarations of the enums, as TypeScript, whose enums esbuild inlines. */
function enums() {
  return readFileSync(pkg('core', 'respite.d.ts'), 'utf8')
    .match(/^export enum [^}]*}/gm)
    .join('\n');
}

/** With `importWasm`, the wasm is a file that the runtime compiles, as workerd demands. */
export function generatedModules({ importWasm }) {
  return {
    name: 'generated-modules',
    setup(esbuild) {
      esbuild.onResolve({ filter: /^respite:/ }, ({ path }) => ({ path, namespace: 'generated' }));
      esbuild.onResolve({ filter: /^\.\/\w+\.wasm$/ }, ({ path }) => ({ path, external: true }));
      esbuild.onLoad({ filter: /pkg.core.respite\.js$/ }, () => ({
        contents: enums(),
        loader: 'ts',
      }));
      esbuild.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => {
        const [, build] = path.split(/[:/]/);
        const imported = `import module from './${build}.wasm'; export default () => module;`;
        return { contents: importWasm ? imported : inlined(build) };
      });
    },
  };
}
