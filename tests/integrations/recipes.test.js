import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { failureInfo } from 'respite';
import { hang, listen, reset, serve } from '../support/server.js';
import { eventually, gaps, quick, recipe, rejection } from './helpers.js';

const json = (status, body, headers) => ({
  status,
  headers: { 'Content-Type': 'application/json', ...headers },
  body: JSON.stringify(body),
});
const waits = (requests) => gaps(requests.map(({ time }) => time));

describe('a Node service', async () => {
  const { createService } = await recipe('service');
  async function start(t, ...replies) {
    const catalog = await serve(t, ...replies);
    return { ...catalog, url: `http://127.0.0.1:${await listen(t, createService(catalog.url))}` };
  }

  test('hides a passing failure, and reports its retries', async (t) => {
    const { url } = await start(t, 503, { status: 200, body: 'a kettle' });
    assert.equal(await (await fetch(`${url}/products/1`)).text(), 'a kettle');
    const { breaker, retries, retryRate } = await (await fetch(`${url}/health`)).json();
    assert.ok(breaker === 'closed' && retries >= 1 && retryRate > 0);
  });

  test('sheds load once the catalog is down', async (t) => {
    const { url } = await start(t, 500);
    const get = () => fetch(`${url}/products/1`);
    await Promise.all(Array.from({ length: 12 }, get));
    const shed = await eventually(async () => {
      const response = await get();
      return response.status === 503 && response;
    });
    assert.ok(shed.headers.get('Retry-After') >= 1);
  });

  test('drops its request when the client hangs up', async (t) => {
    const { url, requests } = await start(t, hang);
    const client = new AbortController();
    const asked = rejection(fetch(`${url}/products/1`, { signal: client.signal }));
    await eventually(() => requests.length);
    client.abort();
    await Promise.all([asked, requests[0].closed]);
    await eventually(async () => (await (await fetch(`${url}/health`)).json()).failures === 1);
  });
});

describe('token refresh', async () => {
  const { createAuthorizedFetch } = await recipe('token-refresh');
  function tokens() {
    const obtain = async () => `token-${++obtain.count}`;
    return Object.assign(obtain, { count: 0 });
  }

  test('concurrent POSTs share one renewal, and each is applied once, whole', async (t) => {
    const applied = [];
    const { url } = await serve(t, ({ headers, body }) =>
      headers.authorization === 'Bearer token-2' ? applied.push(`${body}`) && 201 : 401,
    );
    const obtain = tokens();
    const api = createAuthorizedFetch(obtain);
    const bodies = [...'abcdef'];
    const responses = await Promise.all(bodies.map((body) => api(url, { method: 'POST', body })));
    assert.ok(responses.every(({ status }) => status === 201));
    assert.deepEqual([applied.sort(), obtain.count], [bodies, 2]);
  });

  test('a second 401 stands, a 503 is still retried, and not for a POST', async (t) => {
    for (const [method, replies, status, count] of [
      ['GET', [401], 401, 2],
      ['GET', [503, 401, 200], 200, 3],
      ['POST', [401, 503, 200], 503, 2],
    ]) {
      const { url, requests } = await serve(t, ...replies);
      const response = await createAuthorizedFetch(tokens())(url, { method });
      assert.deepEqual([response.status, requests.length], [status, count]);
    }
  });

  test('a failed renewal fails its call, and not the next', async (t) => {
    const { url } = await serve(t, 200);
    const obtain = t.mock.fn(
      async () => 'token',
      () => Promise.reject(new Error('signed out')),
      { times: 1 },
    );
    const api = createAuthorizedFetch(obtain);
    await assert.rejects(api(url), /signed out/);
    assert.equal((await api(url)).status, 200);
  });
});

describe('TanStack Query', async () => {
  const { createQueryClient, jsonQuery } = await recipe('tanstack-query');
  const query = (url) => createQueryClient({ ...quick, maxRetries: 3 }).fetchQuery(jsonQuery(url));

  test('retries what respite would, after Retry-After', async (t) => {
    const { url, requests } = await serve(
      t,
      reset,
      json(429, {}, { 'Retry-After': '1' }),
      json(200, [1]),
    );
    assert.deepEqual(await query(url), [1]);
    // TanStack's timer is a plain one, which may fire a moment early.
    assert.ok(waits(requests)[1] >= 990);
  });

  test('stops at a 404, at too long a wait, and when its retries run out', async (t) => {
    for (const [reply, count] of [
      [json(404), 1],
      [json(503, {}, { 'Retry-After': '3600' }), 1],
      [json(503), 4],
    ]) {
      const { url, requests } = await serve(t, reply);
      assert.deepEqual(
        [(await rejection(query(url))).status, requests.length],
        [reply.status, count],
      );
    }
  });
});

describe('the OpenAI SDK', async () => {
  const { createAssistant } = await recipe('openai');
  const assistant = (baseURL) => createAssistant({ baseURL, apiKey: 'test', model: 'test' });
  const answer = json(200, { choices: [{ message: { content: 'Hello' } }] });

  test('is retried by respite alone, when the server says', async (t) => {
    const throttled = json(429, { error: { type: 'requests' } }, { 'retry-after-ms': '1200' });
    const { url, requests } = await serve(t, throttled, reset, answer);
    assert.equal(await assistant(url).ask('Hi'), 'Hello');
    assert.deepEqual(
      requests.map(({ headers }) => headers['x-stainless-retry-count']),
      ['0', '0', '0'],
    );
    assert.ok(waits(requests)[0] >= 1200);
  });

  test('is not retried when the quota is spent', async (t) => {
    const { url, requests } = await serve(t, json(429, { error: { type: 'insufficient_quota' } }));
    assert.deepEqual(
      [(await rejection(assistant(url).ask('Hi'))).status, requests.length],
      [429, 1],
    );
  });

  test("a stream that opened on a retry stops on the caller's signal", async (t) => {
    const { url, requests } = await serve(t, 503, (_request, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      response.write(`data: ${JSON.stringify({ choices: [{ delta: { content: 'Hel' } }] })}\n\n`);
    });
    const controller = new AbortController();
    const stream = assistant(url).stream('Hi', controller.signal);
    assert.equal((await stream.next()).value, 'Hel');
    const next = rejection(stream.next());
    controller.abort(new Error('stop'));
    assert.equal((await next).message, 'stop');
    await requests[1].closed;
    assert.equal(requests.length, 2);
  });
});

describe('gRPC', async () => {
  const { connectInventory, Inventory } = await recipe('grpc');
  // The copy that the recipe uses: credentials from another are refused.
  const grpc = createRequire(new URL('../../examples/', import.meta.url))('@grpc/grpc-js');
  const { UNAVAILABLE, DEADLINE_EXCEEDED, RESOURCE_EXHAUSTED, NOT_FOUND } = grpc.status;
  const pushback = (code, wait) => ({
    code,
    metadata: grpc.Metadata.fromHttp2Headers({ 'grpc-retry-pushback-ms': `${wait}` }),
  });

  /** Each reply is a status, `null` for success, or `hang`; the last repeats. */
  async function start(t, replies, deadline = 60_000) {
    const calls = [];
    const answer = (call, respond) => {
      const reply =
        replies[Math.min(calls.push({ call, time: performance.now() }), replies.length) - 1];
      if (reply !== hang) respond(reply, { count: 3 });
    };
    const server = new grpc.Server();
    server.addService(Inventory.service, { count: answer, reserve: answer });
    const port = await promisify(server.bindAsync).call(
      server,
      '127.0.0.1:0',
      grpc.ServerCredentials.createInsecure(),
    );
    const inventory = connectInventory(`127.0.0.1:${port}`, grpc.credentials.createInsecure(), {
      deadline,
    });
    t.after(() => {
      inventory.close();
      server.forceShutdown();
    });
    return { inventory, calls };
  }

  test('UNAVAILABLE is retried, and pushback sets the wait', async (t) => {
    const { inventory, calls } = await start(t, [
      { code: UNAVAILABLE },
      pushback(RESOURCE_EXHAUSTED, 600),
      null,
    ]);
    assert.deepEqual(await inventory.count('kettle'), { count: 3 });
    assert.ok(waits(calls)[1] >= 600);
  });

  test('DEADLINE_EXCEEDED is retried twice', async (t) => {
    const { inventory } = await start(t, [hang], 50);
    const error = await rejection(inventory.count('kettle'));
    assert.deepEqual([error.code, failureInfo(error).attempts], [DEADLINE_EXCEEDED, 3]);
  });

  test('nothing is retried for NOT_FOUND, negative pushback or a method that is not idempotent', async (t) => {
    for (const [method, reply] of [
      ['count', { code: NOT_FOUND }],
      ['count', pushback(UNAVAILABLE, -1)],
      ['reserve', { code: UNAVAILABLE }],
      ['reserve', { code: DEADLINE_EXCEEDED }],
    ]) {
      const { inventory, calls } = await start(t, [reply, null]);
      assert.deepEqual(
        [(await rejection(inventory[method]('kettle'))).code, calls.length],
        [reply.code, 1],
      );
    }
  });

  test('an abort cancels the call on the server', async (t) => {
    const { inventory, calls } = await start(t, [hang]);
    const controller = new AbortController();
    const asked = rejection(inventory.count('kettle', controller.signal));
    await eventually(() => calls.length);
    controller.abort('gone');
    assert.equal(await asked, 'gone');
    await eventually(() => calls[0].call.cancelled);
  });
});

describe('a Telegram bot', async () => {
  const { createEchoBot } = await recipe('telegram');
  const start = (apiRoot) =>
    createEchoBot('1:token', { botInfo: { id: 1, username: 'echo' }, client: { apiRoot } });
  const sent = json(200, { ok: true, result: {} });
  const refusal = (code, parameters) =>
    json(code, { ok: false, error_code: code, description: 'no', parameters });

  test('answers a message after the retry_after of a flood limit', async (t) => {
    const { url, requests } = await serve(t, refusal(429, { retry_after: 2 }), sent);
    await start(url).bot.handleUpdate({
      update_id: 1,
      message: { chat: { id: 5 }, text: 'hello' },
    });
    assert.deepEqual(JSON.parse(requests[1].body), { chat_id: 5, text: 'hello' });
    assert.ok(waits(requests)[0] >= 2000);
  });

  test('spaces the messages of one chat, and lets another chat pass', async (t) => {
    const { url, requests } = await serve(t, sent);
    const { send } = start(url);
    const started = performance.now();
    await Promise.all([send(1, 'first'), send(1, 'second'), send(1, 'third'), send(2, 'other')]);
    const texts = requests.map(({ body }) => JSON.parse(body).text);
    assert.ok(texts.indexOf('other') < texts.indexOf('third'));
    assert.ok(requests[texts.indexOf('third')].time - started >= 2000);
  });

  test('sends nothing twice: not after a 502, a reset or a block', async (t) => {
    for (const reply of [refusal(502), reset, refusal(403)]) {
      const { url, requests } = await serve(t, reply, sent);
      await rejection(start(url).send(1, 'hello'));
      assert.equal(requests.length, 1);
    }
  });
});

describe('a payment', async () => {
  const { pay } = await recipe('payment');
  const order = { paymentKey: crypto.randomUUID(), amount: 10 };

  test('is charged once through a lost answer, a 409 and a second call', async (t) => {
    const charges = new Map();
    const charge = ({ headers: { 'idempotency-key': key = Symbol() } }) => {
      if (!charges.has(key)) charges.set(key, { id: charges.size + 1 });
      return json(200, charges.get(key));
    };
    const { url } = await serve(
      t,
      (request, response) => charge(request) && reset(request, response),
      409,
      charge,
    );
    const paid = { state: 'paid', receipt: { id: 1 } };
    assert.deepEqual([await pay(url, order), await pay(url, order), charges.size], [paid, paid, 1]);
  });

  test('is declined at once, and unknown if the server puts it off', async (t) => {
    const { url, requests } = await serve(t, 402, json(503, {}, { 'Retry-After': '3600' }));
    assert.deepEqual(
      [await pay(url, order), await pay(url, order), requests.length],
      [{ state: 'declined' }, { state: 'unknown', status: 503 }, 2],
    );
  });
});

describe('a reconnect loop', async () => {
  const { follow } = await recipe('reconnect');

  test('outlives more cuts than maxRetries, with no event lost or repeated', async (t) => {
    const { url, requests } = await serve(t, (request, response) => {
      const id = +request.url.split('=')[1] + 1;
      const text = `{"id":${id}}\n{"id":`;
      if (id % 2) response.end(text);
      else
        response.write(text, () =>
          eventually(() => ids.includes(id)).then(() => response.destroy()),
        );
    });
    const ids = [];
    const controller = new AbortController();
    const onEvent = ({ id }) => ids.push(id) === 9 && controller.abort('enough');
    assert.equal(
      await rejection(follow(url, onEvent, { ...quick, maxRetries: 1, signal: controller.signal })),
      'enough',
    );
    assert.deepEqual([ids, requests.length], [[1, 2, 3, 4, 5, 6, 7, 8, 9], 9]);
  });

  test('leaves a silent connection, and gives up when none brings anything', async (t) => {
    const { url } = await serve(t, hang);
    const error = await rejection(
      follow(url, assert.fail, { ...quick, maxRetries: 2, attemptTimeout: 50 }),
    );
    assert.deepEqual([error.name, failureInfo(error).attempts], ['TimeoutError', 3]);
  });
});

test('npm start gets a GET through, and does not repeat a POST', async () => {
  const example = fileURLToPath(new URL('../../examples/flaky-server.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [example]);
  assert.match(stdout, /attempt 4: 200.*succeeded: hello.*attempt 1: 502.*gave up \(unsafe\)/s);
});
