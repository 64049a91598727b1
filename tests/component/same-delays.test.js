import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { backoffSchedule, createFetch } from 'respite';
import { root, run } from '../../scripts/dependencies.js';
import { ask } from './host.js';

const seeds = [0, 42, -7, 2 ** 53 - 1];
const policies = ['exponential', 'linear', 'constant', 'fibonacci'].flatMap((backoff) =>
  ['full', 'equal', 'decorrelated', 'none', 0.3].flatMap((jitter) =>
    seeds.map((seed) => ({ backoff, jitter, seed, baseDelay: 33.3, factor: 1.7, maxRetries: 16 })),
  ),
);
const expected = policies.map((options) => [...backoffSchedule(options)]);
const output = (program, parameters) =>
  JSON.parse(run(program, parameters, { stdio: 'pipe', encoding: 'utf8' }));

test('seeds give different schedules, so that agreeing on them means something', () => {
  assert.ok(expected.every((delays) => delays.length === 16));
  assert.equal(new Set(expected.slice(0, seeds.length).flat()).size, seeds.length * 16);
});

test('native Rust gives the delays of the npm package, to the bit', () => {
  run('cargo', ['build', '--quiet', '--locked', '--example', 'delays', '--target-dir', 'target']);
  const program = join(root, 'target', 'debug', 'examples', 'delays');
  const pairs = (options) => Object.entries(options).map((pair) => pair.join('='));
  assert.deepEqual(
    policies.map((options) => output(program, pairs(options))),
    expected,
  );
});

test('the fallback gives the delays of the npm package, to the bit', () => {
  const code = `
    import { backoffSchedule } from 'respite/no-wasm';
    if (globalThis.WebAssembly) throw new Error('WebAssembly is there');
    const policies = ${JSON.stringify(policies)};
    console.log(JSON.stringify(policies.map((options) => [...backoffSchedule(options)])));`;
  assert.deepEqual(
    output(process.execPath, ['--jitless', '--input-type=module', '-e', code]),
    expected,
  );
});

test('the component gives the delays of the npm package, to the bit', () => {
  const code = `answer = [Policy(engine, options, "retry").schedule(100) for options in given]`;
  assert.deepEqual(ask(code, policies), expected);
});

test("a policy's calls wait what the calls of a createFetch wait", async () => {
  const options = { seed: 9, maxRetries: 4, maxDelay: 20, perKind: { server: { baseDelay: 2 } } };
  const replies = [
    [503, []],
    [429, [['retry-after-ms', '25']]],
    [500, []],
    [500, []],
    [200, []],
  ];
  const waits = [];
  const api = createFetch({
    ...options,
    pacer: false,
    onRetry: ({ delay }) => void waits.at(-1).push(delay),
    fetch: async () => {
      const [status, headers] = replies[waits.at(-1).length];
      return new Response(null, { status, headers });
    },
  });
  for (let call = 0; call < 3; call++) {
    waits.push([]);
    await api('http://127.0.0.1/');
  }
  const code = `
policy = Policy(engine, given["options"])
answer = []
for _ in range(3):
    with policy.call() as call:
        answer.append([call.decide(response(*reply), request("GET")) for reply in given["replies"]])`;
  assert.notDeepEqual(waits[0], waits[1]);
  assert.deepEqual(
    ask(code, { options, replies }),
    waits.map((delays) => [...delays, null]),
  );
});
