// Made from pkg/simulator by scripts/simulator-glue.js.

declare module 'respite:simulator/glue' {
  /** A new copy of wasm-bindgen's glue: both the wasm's imports and its wrapped exports. */
  export default function createGlue(globals: {
    TextEncoder: unknown;
    TextDecoder: unknown;
    queueMicrotask(task: () => void): void;
  }): WebAssembly.ModuleImports & { __wbg_set_wasm(exports: WebAssembly.Exports): void };
}
