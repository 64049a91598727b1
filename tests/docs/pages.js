// The README and the pages of docs/, parsed.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from '../../scripts/dependencies.js';

const markdownIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));

/** Paths from the repository's root. */
export const pages = [...markdownIn('.'), ...markdownIn('docs')];

/** A page's Markdown tokens of one type, at any depth. */
export function tokensOf(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}
