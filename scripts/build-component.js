// Builds pkg/component from the Rust source and wit/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './dependencies.js';
import { recordInputs } from './inputs.js';
import { commonFlags } from './rust-flags.js';

const target = 'wasm32-unknown-unknown';
const work = join(root, 'target', 'component');
// This linker comes with Rust. A WASI target would use it too, but would add imports.
const flags = [...commonFlags(), '-Clinker=wasm-component-ld', '-Clink-arg=--wasi-adapter=none'];
const crate = ['--package', 'respite-link', '--features', 'respite/component'];
run('cargo', ['build', '--quiet', '--locked', '--release', '--target', target, ...crate], {
  env: {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
    CARGO_PROFILE_RELEASE_OPT_LEVEL: 's',
    CARGO_TARGET_DIR: work,
  },
});

const folder = join(root, 'pkg', 'component');
mkdirSync(folder, { recursive: true });
// A copy would keep the linker's executable bit.
const component = readFileSync(join(work, target, 'release', 'respite_link.wasm'));
writeFileSync(join(folder, 'respite.component.wasm'), component);
recordInputs('component');
