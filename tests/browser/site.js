// Serves a folder to a browser.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { serve } from '../support/server.js';

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };

/** `headers` go on every file, and a path that matches `missing` is not found. */
export function serveFolder(t, folder, { headers, missing } = {}) {
  return serve(t, async ({ url }) => {
    const { pathname } = new URL(url, 'http://127.0.0.1');
    if (pathname === '/favicon.ico') return 204;
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    if (!body || missing?.test(pathname)) return 404;
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    return {
      status: 200,
      headers: { 'content-type': type, 'cache-control': 'no-store', ...headers },
      body,
    };
  });
}

/** Runs the probe that a page has made global. */
export const askPage = (page) => (question) =>
  page.evaluate((data) => globalThis.probe(data), question);
