// Writes the demo as a static site. Usage: npm run demo:build [-- folder]
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from '../scripts/dependencies.js';
import { prepareSite } from './site.js';

const outdir = resolve(process.argv[2] ?? join(root, 'demo', 'dist'));
const { esbuild, options } = await prepareSite();
const { metafile } = await esbuild.build({ ...options, outdir, metafile: true });

// The libraries' and fonts' licences ask to travel with their copies.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^node_modules\/(@.+?\/)?[^/]+/)?.[0] ?? [],
  ),
);
const licences = [...packages].sort().map((path) => {
  const folder = join(root, 'demo', path);
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${path.replace('node_modules/', '')}\n\n${readFileSync(join(folder, file), 'utf8')}`;
});
writeFileSync(join(outdir, 'licences.txt'), licences.join('\n\n\n'));
console.log(`The site is in ${outdir}. Serve it under any path.`);
