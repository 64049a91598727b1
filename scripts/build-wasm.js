// Builds pkg/ from the Rust source. Name builds to make only those: `node scripts/build-wasm.js core`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeFallback } from './build-fallback.js';
import { root, run, tool } from './dependencies.js';
import { recordInputs } from './inputs.js';
import { commonFlags } from './rust-flags.js';

const features = ['--enable-bulk-memory', '--enable-sign-ext', '--enable-nontrapping-float-to-int'];

/** Rebuilds control flow from scratch, which finds savings that `-Oz` alone does not. */
const restructure = ['--flatten', '--rereloop', '-Oz', '-Oz'];

const builds = {
  // These are the features that wasm2js can translate, and the small stack keeps memory to one page.
  core: {
    flags: [
      '-Ctarget-cpu=mvp',
      '-Ctarget-feature=+bulk-memory,+sign-ext',
      '-Clink-arg=-zstack-size=32768',
    ],
    level: 'z',
    optimize: [
      '--traps-never-happen',
      '--zero-filled-memory',
      '--remove-exports=__*',
      '-Oz',
      ...restructure,
      ...restructure,
    ],
  },
  simulator: {
    flags: [
      '-Ctarget-cpu=mvp',
      '-Ctarget-feature=+bulk-memory,+sign-ext,+nontrapping-fptoint',
      '-Clink-arg=-zstack-size=131072',
    ],
    level: '3',
    optimize: ['-O3'],
  },
};

function build(name, { flags, level, optimize }) {
  const folder = join(root, 'pkg', name);
  const wasm = join(folder, 'respite_bg.wasm');
  rmSync(folder, { recursive: true, force: true });
  const env = {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: [...commonFlags(), ...flags].join('\x1f'),
    CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
    // Builds with different flags would keep evicting each other from one folder.
    CARGO_TARGET_DIR: join(root, 'target', name),
  };
  const output = ['--target', 'bundler', '--no-pack', '--out-dir', folder, '--out-name', 'respite'];
  run(
    'wasm-pack',
    [
      '--quiet',
      'build',
      'scripts/link',
      '--mode',
      'no-install',
      ...output,
      '--',
      '--locked',
      '--features',
      `respite/${name}`,
    ],
    { env },
  );
  // wasm-pack hides its output from git, and so from `npm pack`.
  rmSync(join(folder, '.gitignore'));
  run(tool('wasm-opt'), [
    ...features,
    ...optimize,
    '--strip-producers',
    '--strip-target-features',
    wasm,
    '-o',
    wasm,
  ]);
  if (name === 'core') writeFallback(wasm, features, join(folder, 'fallback.js'));
  recordInputs(name);
}

const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(builds)) build(name, builds[name]);
