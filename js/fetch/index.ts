import { Tally } from '../driver/tally.js';
import { Scope } from '../engine/codes.js';
import { merge, Settings } from '../engine/options.js';
import { pacer } from '../shared/factories.js';
import type { Fetch, FetchInput, FetchOptions } from '../types/options.js';
import { FetchExchange } from './exchange.js';
import { globalFetch, globalTransport, hasComeRound, type Transport } from './transport.js';

/**
 * A drop-in `fetch` that retries what is safe to retry. It resolves with the last response, and never
 * throws for a status.
 */
export function createFetch(options?: FetchOptions): Fetch {
  const settings = new Settings(Scope.Fetch, merge<FetchOptions>({ pacer: pacer() }, options));
  return bind(settings, new Tally(), globalFetch());
}

function bind(settings: Settings<FetchOptions>, tally: Tally, original: typeof fetch): Fetch {
  const custom = settings.options.fetch as typeof fetch | undefined;
  const retrying = (input: FetchInput, init?: RequestInit) => {
    if (hasComeRound(init)) return (custom ?? original)(input, init);
    try {
      const { call } = new FetchExchange(input, init, settings, tally, transport);
      return call.start() as Promise<Response>;
    } catch (error) {
      return Promise.reject(error);
    }
  };
  const viaGlobal = globalTransport(retrying, original);
  const transport: Transport = custom ? (input, init) => custom(input, init) : viaGlobal;
  retrying.with = (overrides: FetchOptions) => bind(settings.with(overrides), tally, original);
  retrying.stats = () => tally.stats();
  return retrying;
}
