// Serves the demo on loopback, rebuilt on each load. Usage: npm run demo [-- port]
import { prepareSite } from './site.js';

const [port] = process.argv.slice(2);
if (port !== undefined && !(/^\d+$/.test(port) && port <= 65535)) {
  console.error(`The port must be a number from 0 to 65535, not "${port}".`);
  process.exit(2);
}

const { esbuild, options } = await prepareSite();
const context = await esbuild.context({ ...options, outdir: 'dist', write: false });
await context.rebuild();
const server = await context.serve({ host: '127.0.0.1', ...(port && { port: Number(port) }) });
console.log(`The demo is at http://127.0.0.1:${server.port}/`);
