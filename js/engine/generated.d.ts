// What scripts/build-package.js supplies: a flag, and modules made from pkg/.

/** True in the build for Cloudflare Workers. */
declare const IN_WORKERD: boolean;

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
