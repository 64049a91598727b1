import createGlue from 'respite:simulator/glue';
import compile from 'respite:simulator/wasm';
import type * as Simulator from '../../pkg/simulator/respite.js';
import { Decoder, Encoder } from './utf8.js';

let compiled: WebAssembly.Module | undefined;

/** Wasm memory never shrinks, so each run has an instance of its own, which is then collected. */
export function instantiate(): typeof Simulator {
  try {
    compiled ??= compile();
  } catch (cause) {
    throw new Error(
      "respite: the simulator needs WebAssembly, which is blocked here; a Content-Security-Policy must allow 'wasm-unsafe-eval'",
      { cause },
    );
  }
  const glue = createGlue(Encoder, Decoder);
  glue.__wbg_set_wasm(new WebAssembly.Instance(compiled, { './respite_bg.js': glue }).exports);
  return glue as unknown as typeof Simulator;
}
