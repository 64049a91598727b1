// Installs what building and testing need, on a machine that has Node and rustup. It skips what is
// already there. Name parts to install only those: `node scripts/setup.js rust`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cache,
  findChromium,
  findFirefox,
  findProgram,
  install,
  python,
  root,
  run,
} from './dependencies.js';

// The lock file of 0.15.2 does not resolve under `cargo install --locked`.
const WASM_PACK = '0.14.0';

/** What a program prints, or nothing if it is missing or fails. */
function output(program, ...parameters) {
  const { status, stdout } = spawnSync(program, parameters, { cwd: root, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** Takes Debian's package names, each with whether the machine has it already. */
function installSystem(packages) {
  const missing = Object.keys(packages).filter((name) => !packages[name]);
  if (!missing.length) return;
  if (!findProgram('apt-get')) {
    throw new Error(
      `Install these with your package manager, then run again: ${missing.join(' ')}`,
    );
  }
  const [program, ...apt] = [
    ...(process.getuid() === 0 ? [] : ['sudo']),
    ...['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'],
  ];
  run(program, [...apt, 'update']);
  run(program, [...apt, 'install', '--yes', '--no-install-recommends', ...missing]);
}

function installCrate(crate, program, version) {
  if (output(program, '--version')?.split(/\s/)[1] === version) return;
  console.log(`Compiling ${program} ${version}, once. This takes a few minutes.`);
  // Unoptimised, these compile in a fraction of the time, and their work here is small.
  const profile = ['--debug', '--config', 'profile.dev.debug=false'];
  const where = ['--force', '--root', cache, '--bin', program];
  run('cargo', ['install', '--quiet', '--locked', ...profile, ...where, `${crate}@${version}`]);
}

function installPython() {
  const requirements = ['--requirement', 'examples/component/requirements.txt'];
  const pip = ['-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', ...requirements];
  if (output(python, ...pip, '--no-index') !== undefined) return;
  run('python3', ['-m', 'venv', '--clear', join(cache, 'python')]);
  run(python, pip);
}

const parts = {
  rust() {
    if (!findProgram('rustup')) throw new Error('rustup is missing: see https://rustup.rs');
    installSystem({ 'build-essential': findProgram('cc') });
    const installed = output('rustup', 'component', 'list', '--installed') ?? '';
    if (!installed.includes('wasm32-unknown-unknown')) {
      run('rustup', ['target', 'add', 'wasm32-unknown-unknown']);
    }
    const missing = ['clippy', 'rustfmt'].filter((name) => !installed.includes(name));
    if (missing.length) run('rustup', ['component', 'add', ...missing]);
    // The program must match the crate exactly.
    const lock = readFileSync(join(root, 'Cargo.lock'), 'utf8');
    const [, version] = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/);
    installCrate('wasm-bindgen-cli', 'wasm-bindgen', version);
    installCrate('wasm-pack', 'wasm-pack', WASM_PACK);
  },
  tests() {
    installSystem({
      chromium: findChromium(),
      git: findProgram('git'),
      'nginx-light': findProgram('nginx'),
      openssl: findProgram('openssl'),
      'python3-venv': output('python3', '-c', 'import ensurepip') !== undefined,
      'redis-server': findProgram('redis-server'),
    });
    installPython();
  },
  fuzz() {
    installSystem({ 'build-essential': findProgram('c++') });
    installCrate('cargo-fuzz', 'cargo-fuzz', '0.13.2');
  },
  matrix() {
    installSystem({
      chromium: findChromium(),
      'firefox-esr': findFirefox(),
      openssl: findProgram('openssl'),
    });
  },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !Object.hasOwn(parts, name));
if (unknown)
  throw new Error(`Unknown part ${unknown}: choose from ${Object.keys(parts).join(', ')}`);
install('scripts');
for (const name of wanted) parts[name]();
