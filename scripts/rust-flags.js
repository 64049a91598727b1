import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { run } from './dependencies.js';

/** The flags of every wasm build. Panic locations would carry this machine's paths into pkg/. */
export function commonFlags() {
  run('cargo', ['fetch', '--quiet', '--locked', '--target', 'wasm32-unknown-unknown']);
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'src');
  return [
    ...readdirSync(sources).map((registry) => `--remap-path-prefix=${join(sources, registry)}=`),
    '-Clink-arg=--strip-all',
  ];
}
