// The core engine as JavaScript, for where WebAssembly is blocked.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, tool } from './dependencies.js';

export function writeFallback(wasm, features, file) {
  // wasm2js would translate casts that saturate into ones that wrap.
  const lowered = join(root, 'target', 'core', 'lowered.wasm');
  run(tool('wasm-opt'), [...features, '--llvm-nontrapping-fptoint-lowering', wasm, '-o', lowered]);
  run(tool('wasm2js'), [...features, '-O', '--emscripten', lowered, '-o', file]);
  const code = addressFirst(readFileSync(file, 'utf8'));
  writeFileSync(file, `var address;\n${code}\nexport { instantiate };\n`);
}

/**
 * wasm2js writes a load as `HEAP32[call() >> 2]`, which picks the view before the call. A call that
 * grows the memory replaces the views, so the load would read the old one.
 */
function addressFirst(code) {
  const loads = [];
  let written = '';
  for (const piece of code.split(/(\w*\[|\])/)) {
    if (piece.endsWith('[')) {
      loads.push([written, piece]);
      written = '';
    } else if (piece === ']') {
      const [before, view] = loads.pop();
      const callsOut = view.startsWith('HEAP') && /[\w\]]\(/.test(written);
      written =
        before + (callsOut ? `(address = ${written}, ${view}address])` : `${view}${written}]`);
    } else written += piece;
  }
  return written;
}
