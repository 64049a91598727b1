// How the page is bundled, for serve.js and build.js alike.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run } from '../scripts/dependencies.js';

/** Installs what is missing, and returns esbuild with the site's options. */
export async function prepareSite() {
  if (!existsSync(join(root, 'node_modules', 'esbuild'))) run('npm', ['ci', '--loglevel=error']);
  else if (!existsSync(join(root, 'dist'))) run('npm', ['run', 'prepare']);
  install('demo');
  return {
    esbuild: await import('esbuild'),
    options: {
      absWorkingDir: join(root, 'demo'),
      entryPoints: {
        index: 'index.html',
        icon: 'icon.svg',
        main: 'src/main.tsx',
        worker: 'src/worker.ts',
        style: 'src/styles/index.css',
      },
      loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
      bundle: true,
      splitting: true,
      format: 'esm',
      target: ['es2022', 'chrome123', 'firefox120', 'safari17.5'],
      minify: true,
      logLevel: 'warning',
    },
  };
}
