import {
  backoffSchedule,
  circuitBreaker,
  classify,
  createFetch,
  createRetry,
  ensureOk,
  type FailureInfo,
  failureInfo,
  HttpError,
  hedge,
  type Kind,
  pacer,
  presets,
  rateLimiter,
  retryBudget,
  retryWithBackoff,
} from 'respite';
import { typeOf } from './exactly.js';

declare const load: (signal?: AbortSignal) => Promise<{ id: number }>;
type Row = { id: number };

// @ts-expect-error: the check itself must be able to fail
typeOf(JSON.parse('')).is<Row>();

typeOf(retryWithBackoff(() => load())).is<Promise<Row>>();
typeOf(retryWithBackoff(({ signal }) => load(signal), presets.interactive)).is<Promise<Row>>();
typeOf(retryWithBackoff(({ attempt }) => attempt)).is<Promise<number>>();
typeOf(retryWithBackoff(() => load(), { fallback: async () => null })).is<Promise<Row | null>>();
typeOf(retryWithBackoff(() => load(), { fallback: () => Promise.reject() })).is<Promise<Row>>();

retryWithBackoff(({ signal }) => load(signal), {
  retryOnResult: [
    ({ result }) => typeOf(result).is<Row>(),
    async () => ({ retry: true, kind: 'throttled' }),
  ],
  retryOnError: ({ error }) => typeOf(error).is<unknown>(),
  onRetry: ({ delay, kind }) => typeOf({ delay, kind }).is<{ delay: number; kind: Kind }>(),
  onSuccess: ({ result }) => typeOf(result).is<Row>(),
  onDiscard: (value) => typeOf(value).is<Row>(),
  backoff: (retry) => retry * 100,
  maxRetries: undefined,
  signal: null,
});

const retry = createRetry({
  breaker: circuitBreaker(),
  budget: retryBudget(),
  pacer: pacer(),
  limiter: [rateLimiter().for(7)],
});
typeOf(retry(() => load())).is<Promise<Row>>();
typeOf(retry(() => load(), { retryOnResult: ({ result }) => result.id < 0 })).is<Promise<Row>>();
typeOf(retry.with({ fallback: () => null }).with({ maxRetries: 1 })(() => load())).is<
  Promise<Row | null>
>();
typeOf(createRetry({ fallback: () => null })(() => load(), { fallback: () => 'none' })).is<
  Promise<Row | string>
>();

const hedged = hedge(({ signal }) => load(signal), {
  onDiscard: (value) => typeOf(value).is<Row>(),
});
typeOf(hedged()).is<Promise<Row>>();
typeOf(retryWithBackoff(hedged)).is<Promise<Row>>();

const api = createFetch({
  ...presets.background,
  fetch,
  key: (url) => url.host,
  retryOnResult: ({ result }) => typeOf(result).is<Response>(),
  beforeAttempt: ({ request }) => request.headers.set('authorization', 'token'),
});
globalThis.fetch = api.with({
  beforeAttempt: async () => ({ headers: { authorization: 'token' } }),
});
typeOf(api(new URL('https://example.com')).then(ensureOk)).is<Promise<Response>>();
createFetch({ fetch: (input, init) => fetch(input, { ...init, cache: 'no-store' }) });
createFetch({ fetch: async (_url: string, _init?: { method?: string }) => ({ status: 200 }) });

typeOf([...backoffSchedule({ backoff: [1, 2] })]).is<number[]>();
typeOf(classify('anything').kind).is<Kind | undefined>();
typeOf(failureInfo('anything')).is<FailureInfo | undefined>();
typeOf(circuitBreaker().for('key').state).is<'closed' | 'half-open' | 'open'>();
circuitBreaker().for('key').open();

declare const caught: unknown;
if (caught instanceof HttpError) typeOf(caught.response).is<Response>();
