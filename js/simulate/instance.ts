import createGlue from 'respite:simulator/glue';
import compile from 'respite:simulator/wasm';
import type * as Simulator from '../../pkg/simulator/respite.js';
import { Decoder, Encoder } from './utf8.js';

let compiled: WebAssembly.Module | undefined;

/** Wasm memory never shrinks, so each run has an instance of its own, which is then collected. */
export async function withSimulator<Result>(
  run: (simulator: typeof Simulator) => Promise<Result>,
): Promise<Result> {
  const module = load();
  return new Promise((resolve, reject) => {
    const trapped = (cause: unknown) =>
      reject(
        new Error(
          'respite: the simulator stopped, most likely for lack of memory; use fewer calls',
          { cause },
        ),
      );
    const glue = createGlue({
      TextEncoder: Encoder,
      TextDecoder: Decoder,
      // The run's steps are microtasks, where a trap would be uncaught and leave it pending for good.
      queueMicrotask: (task) => void Promise.resolve().then(task).catch(trapped),
    });
    glue.__wbg_set_wasm(new WebAssembly.Instance(module, { './respite_bg.js': glue }).exports);
    run(glue as unknown as typeof Simulator).then(resolve, reject);
  });
}

function load(): WebAssembly.Module {
  try {
    compiled ??= compile();
    return compiled;
  } catch (cause) {
    throw new Error(
      "respite: the simulator needs WebAssembly, which is blocked here; a Content-Security-Policy must allow 'wasm-unsafe-eval'",
      { cause },
    );
  }
}
