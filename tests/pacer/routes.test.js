import assert from 'node:assert/strict';
import test from 'node:test';
import { failed, held, play, retries, stream } from './traffic.js';

const word = (number) => [...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('');

const paths = {
  numbers: (index) => `/users/${index}/posts`,
  UUIDs: (index) => `/users/f47ac10b-58cc-4372-a567-${String(index).padStart(12, '0')}`,
  'prefixed ids': (index) => `/customers/cus_${1000 + index}Xk`,
  slugs: (index) => `/articles/${word(index)}/comments`,
  'two slugs': (index) => `/repos/${word(index)}/${word(index * 7)}/issues`,
  'slugs that come again': (index) => `/teams/${word((index * 37) % 100)}`,
  queries: (index) => `/search?q=${word(index)}`,
};

for (const [name, path] of Object.entries(paths)) {
  test(`${name} in URLs do not split the evidence`, async () => {
    const calls = await play(stream(500, 20, path), ({ time }) => (time < 9900 ? 503 : 200));
    const wasted = retries(calls).filter((time) => time < 9900).length;
    assert.ok(wasted < 60, `${wasted} wasted`);
    assert.equal(failed(calls), 0);
  });
}

for (const others of [1, 20, 100]) {
  test(`a broken route is paced, and does not slow ${others} healthy ones`, async () => {
    const broken = stream(400, 10, (index) => `/v1/reports/${index}`);
    const healthy = stream(400, 10, (index) => `/v1/${word(index % others)}/${index}`, 5);
    const server = ({ call, attempt }) =>
      call.index < 400 || (call.index % 7 === 0 && attempt === 1) ? 500 : 200;
    const calls = await play([...broken, ...healthy], server);
    assert.ok(held(calls.slice(0, 400)) > 380);
    assert.deepEqual([held(calls.slice(400)), failed(calls.slice(400))], [0, 0]);
  });
}

test('a key joins routes that share one limit', async () => {
  const plans = stream(3, 0, (index) => `/${word(index)}`);
  const server = ({ time }) => (time < 20_000 ? 503 : 200);
  assert.equal(held(await play(plans, server)), 0);
  assert.ok(held(await play(plans, server, { key: 'account' })) > 0);
});
