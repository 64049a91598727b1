import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';
import { install, root } from '../../scripts/dependencies.js';
import { typeErrors } from '../support/types.js';
import { pages, tokensOf } from './pages.js';

const EXTENSIONS = { js: 'js', javascript: 'js', ts: 'ts', typescript: 'ts' };
/** The folders whose packages a sample may import, besides the root's. */
const FOLDERS = ['tests/docs', 'tests/node', 'tests/integrations', 'examples', 'bench'];

/** Inside the repository, so that `respite` resolves to the built package. */
const workspace = join(root, 'target', 'samples');

function linkPackages(names) {
  for (const folder of FOLDERS) {
    const { dependencies, devDependencies } = JSON.parse(
      readFileSync(join(root, folder, 'package.json')),
    );
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      if (!names.delete(name)) continue;
      install(folder);
      const link = join(workspace, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(root, folder, 'node_modules', name), link, 'junction');
    }
  }
}

test('every JavaScript and TypeScript sample compiles against the built types', () => {
  rmSync(workspace, { recursive: true, force: true });
  mkdirSync(workspace, { recursive: true });
  const files = [];
  const imported = new Set(['@types/node']);
  for (const page of pages) {
    const samples = tokensOf(page, 'code').filter(({ lang }) => lang in EXTENSIONS);
    for (const [index, { lang, text }] of samples.entries()) {
      files.push(`${basename(page, '.md')}-${index + 1}.${EXTENSIONS[lang]}`);
      writeFileSync(join(workspace, files.at(-1)), text);
      for (const [, name] of text.matchAll(/(?:from|import) '((?:@[^/']+\/)?[^/']+)/g))
        imported.add(name);
    }
  }
  linkPackages(imported);
  const compilerOptions = {
    module: 'nodenext',
    moduleDetection: 'force',
    target: 'esnext',
    types: ['node'],
    strict: true,
    checkJs: true,
    skipLibCheck: true,
  };
  writeFileSync(join(workspace, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(workspace, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  assert.ok(files.length > 0);
  assert.deepEqual(typeErrors(workspace), []);
});
