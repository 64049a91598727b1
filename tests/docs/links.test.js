import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import Slugger from 'github-slugger';
import { root } from '../../scripts/dependencies.js';
import { pages, tokensOf } from './pages.js';

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), decodeURI(path)) : page;
  if (!existsSync(join(root, target))) return false;
  if (!anchor || !target.endsWith('.md')) return true;
  const slugger = new Slugger();
  return tokensOf(target, 'heading').some(({ text }) => slugger.slug(text) === anchor);
}

for (const page of pages) {
  test(`the relative links of ${page} lead to a file, and to its heading`, () => {
    const links = [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].map(({ href }) => href);
    assert.deepEqual(
      links.filter((link) => !URL.canParse(link) && !resolves(page, link)),
      [],
    );
  });
}
