// Times one scenario in a process of its own: `node subject.js <scenario as JSON> <runs>`.
import { simulate } from 'respite/simulate';

const scenario = JSON.parse(process.argv[2]);
const idle = process.memoryUsage.rss();
const times = [];
let requests;
for (let seed = 0; seed < Number(process.argv[3]); seed++) {
  const start = performance.now();
  ({ requests } = await simulate(scenario, {}, { seed }));
  times.push(performance.now() - start);
}
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
const cpu = (userCPUTime + systemCPUTime) / 1000;
console.log(JSON.stringify({ times, cpu, requests, idle, peak: maxRSS * 1024 }));
