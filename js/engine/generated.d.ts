// Modules that scripts/build-package.js makes from pkg/.

declare module 'respite:core/wasm' {
  /** Compiles the inlined bytes, or gives the module that the runtime imported. */
  export default function compile(): WebAssembly.Module;
}

declare module 'respite:core/fallback' {
  /** The engine as JavaScript. */
  export function instantiate(): unknown;
}

declare module 'respite:simulator/wasm' {
  export default function compile(): WebAssembly.Module;
}
