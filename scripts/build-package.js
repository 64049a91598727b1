// Builds dist/ from js/ and the committed pkg/. A git install runs this, so it must need no Rust.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { root, run } from './dependencies.js';
import { generatedModules } from './generated-modules.js';
import { simulatorGlue } from './simulator-glue.js';

const dist = (...path) => join(root, 'dist', ...path);

/** Each folder of js/ that the `exports` map names. */
const folders = Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).exports)
  .map((path) => path.slice(2))
  .filter((name) => name && existsSync(join(root, 'js', name, 'index.ts')));

const entryPoints = {
  core: './js/core.ts',
  index: './js/index.ts',
  fallback: './pkg/core/fallback.js',
  ...Object.fromEntries(folders.map((name) => [name, `./js/${name}/index.ts`])),
};

/** Keeps the modules that entry points share as files, so that there is one of each. */
const sharedFiles = {
  name: 'shared-files',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^\.\.?\/core\.js$|^respite:core\/fallback$/ }, ({ path }) => ({
      path: `./${basename(path, '.js')}.js`,
      external: true,
    }));
  },
};

function bundle(folder, format) {
  return build({
    absWorkingDir: root,
    entryPoints,
    outdir: dist(folder),
    format,
    bundle: true,
    packages: 'external',
    target: 'es2022',
    minifySyntax: true,
    define: { IN_WORKERD: `${folder === 'workerd'}` },
    // Jest runs CommonJS where `import()` is an error.
    supported: { 'dynamic-import': format === 'esm' },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: true } },
    plugins: [sharedFiles, simulatorGlue, generatedModules({ importWasm: folder === 'workerd' })],
    logLevel: 'warning',
  });
}

/** For Node before 20.19, which cannot `require` an ES module: `import` gets the CommonJS instance. */
function writeWrappers() {
  const require = createRequire(import.meta.url);
  for (const name of ['index', ...folders]) {
    const names = Object.keys(require(dist('cjs', `${name}.js`)));
    writeFileSync(
      dist('cjs', `${name}.mjs`),
      `import all from './${name}.js';\nexport const { ${names} } = all;\n`,
    );
  }
}

rmSync(dist(), { recursive: true, force: true });
await Promise.all([bundle('esm', 'esm'), bundle('workerd', 'esm'), bundle('cjs', 'cjs')]);
writeFileSync(
  dist('cjs', 'package.json'),
  '{ "type": "commonjs", "sideEffects": ["./no-wasm.*"] }\n',
);
writeWrappers();
for (const name of ['core', 'simulator']) {
  cpSync(join(root, 'pkg', name, 'respite_bg.wasm'), dist('workerd', `${name}.wasm`));
}
cpSync(join(root, 'pkg', 'component', 'respite.component.wasm'), dist('respite.component.wasm'));

run(join(root, 'node_modules', '.bin', 'tsc'), ['--project', 'js']);
cpSync(dist('types'), dist('cjs', 'types'), { recursive: true });
// The declarations refer to wasm-pack's by a relative path.
for (const name of ['respite.d.ts', 'respite_bg.wasm.d.ts']) {
  for (const folder of ['.', 'cjs'])
    cpSync(join(root, 'pkg', 'core', name), dist(folder, 'pkg', 'core', name));
}

// Tests, examples and benchmarks have package.json files of their own, and find the package by this link.
mkdirSync(join(root, 'node_modules'), { recursive: true });
if (!existsSync(join(root, 'node_modules', 'respite')))
  symlinkSync(root, join(root, 'node_modules', 'respite'), 'junction');
