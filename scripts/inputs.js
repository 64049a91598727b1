// Records what each build in pkg/ was made from. Compilers differ in the bytes that they give, so a
// stale build is known by its inputs.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './dependencies.js';

const common = ['Cargo.toml', 'Cargo.lock', 'scripts/link', 'scripts/rust-flags.js'];

/** Beside these, each build has all of src/ that no other build claims. */
const ownInputs = {
  core: ['src/bindings', 'scripts/build-wasm.js', 'scripts/build-fallback.js'],
  simulator: ['src/simulator', 'scripts/build-wasm.js'],
  component: ['src/component', 'wit', 'scripts/build-component.js'],
};

const text = (file) => readFileSync(join(root, file), 'utf8').replaceAll('\r\n', '\n');
const record = (build) => `pkg/${build}/inputs.sha256`;

function files(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => files(`${path}/${name}`));
}

function hashInputs(build) {
  const claimed = Object.values(ownInputs).flat();
  const engine = files('src').filter((file) => !claimed.some((own) => file.startsWith(`${own}/`)));
  const inputs = [...engine, ...[...common, ...ownInputs[build]].flatMap(files)].sort();
  const binaryen = JSON.parse(text('scripts/package-lock.json')).packages['node_modules/binaryen'];
  const all = JSON.stringify([binaryen.version, inputs.map((file) => [file, text(file)])]);
  return `${createHash('sha256').update(all).digest('hex')}\n`;
}

/** A build script calls this once its build has succeeded. */
export function recordInputs(build) {
  writeFileSync(join(root, record(build)), hashInputs(build));
}

/** The builds whose source has changed since they were made. */
export function staleBuilds() {
  return Object.keys(ownInputs).filter(
    (build) => !existsSync(join(root, record(build))) || text(record(build)) !== hashInputs(build),
  );
}
