// `npm run bench -- [--only pattern] [--runtime node|chromium] [--rounds 3]`
import { install, run, tool } from '../../scripts/dependencies.js';

install('bench');
run(tool('node'), ['bench/overhead/table.js', ...process.argv.slice(2)]);
