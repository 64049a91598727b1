// Runs a load in rounds, and fails if what the process holds between them grows.
import assert from 'node:assert/strict';
import { subscribe } from 'node:diagnostics_channel';
import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { collect } from '../support/memory.js';

const ROUNDS = 10;
/** Until then, code is being compiled and tables are filling to their bounds. */
const WARM_ROUNDS = 3;
/** How far each reading may rise after that. */
const ALLOWED = { heapKB: 1024, buffersKB: 1024, wasmKB: 256, sockets: 0, timers: 0, listeners: 0 };

// The engine is made on first use, and shows its memory to nobody.
let memory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parameters) {
    const instance = new Instance(...parameters);
    if (instance.exports.admit) memory = instance.exports.memory;
    return instance;
  },
});

let sockets = 0;
subscribe('net.client.socket', ({ socket }) => {
  sockets++;
  socket.once('close', () => sockets--);
});

async function read(signal) {
  // Each finalizer may free what another is waiting for.
  for (let time = 0; time < 5; time++) await collect().then(() => sleep(20));
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return {
    heapKB: heapUsed >> 10,
    buffersKB: arrayBuffers >> 10,
    wasmKB: memory.buffer.byteLength >> 10,
    sockets,
    timers: process.getActiveResourcesInfo().filter((type) => type === 'Timeout').length,
    listeners: getEventListeners(signal, 'abort').length,
  };
}

/** Runs `task` for each number of a range, so many at a time. */
export async function runTasks(from, to, concurrency, task) {
  let next = from;
  const work = async () => {
    while (next < to) await task(next++);
  };
  await Promise.all(Array.from({ length: concurrency }, work));
}

/**
 * `task` returns a word for how it ended. `signal` and `parts` are what the tasks share, and `rest`
 * is awaited before each reading. Returns how many ended in each way.
 */
export async function soak({ total, concurrency, task, signal, parts, rest }) {
  const endings = {};
  const readings = [];
  const count = async (number) => {
    const ending = await task(number);
    endings[ending] = (endings[ending] ?? 0) + 1;
  };
  for (let round = 0; round < ROUNDS; round++) {
    await runTasks((total * round) / ROUNDS, (total * (round + 1)) / ROUNDS, concurrency, count);
    await rest?.();
    readings.push(await read(signal));
    console.log(`round ${round + 1} of ${ROUNDS}`, JSON.stringify(readings[round]));
    for (const { running, waiting } of parts.map((part) => part.stats()))
      assert.deepEqual({ running, waiting }, { running: 0, waiting: 0 });
  }
  console.log(endings);

  const last = readings.at(-1);
  for (const [name, allowed] of Object.entries(ALLOWED)) {
    const warm = Math.max(...readings.slice(0, WARM_ROUNDS).map((reading) => reading[name]));
    assert.ok(last[name] <= warm + allowed, `${name} grew from ${warm} to ${last[name]}`);
  }
  return endings;
}

/** A load that no longer reaches these endings would pass without testing them. */
export function assertReached(endings, ...expected) {
  assert.deepEqual(
    expected.filter((ending) => !endings[ending]),
    [],
  );
}
