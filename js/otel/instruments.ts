import type { Attributes, MeterProvider, ObservableCallback } from '@opentelemetry/api';
import type { BreakerState, CircuitBreaker } from '../types/shared.js';

export const SCOPE = 'respite';

/** The SDK's default buckets suit milliseconds, and these histograms are in seconds. */
const seconds = {
  unit: 's',
  advice: {
    explicitBucketBoundaries: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300],
  },
};

const BREAKER_STATES: BreakerState[] = ['closed', 'half-open', 'open'];

export type Instruments = ReturnType<typeof createInstruments>;

const byProvider = /* @__PURE__ */ new WeakMap<MeterProvider, Instruments>();

/** One set for each provider, so that `telemetry()` may be written inline in every call. */
export function instrumentsOf(provider: MeterProvider): Instruments {
  if (!byProvider.has(provider)) byProvider.set(provider, createInstruments(provider));
  return byProvider.get(provider) as Instruments;
}

export function named(name: string | undefined): Attributes {
  return name === undefined ? {} : { 'respite.name': name };
}

function createInstruments(provider: MeterProvider) {
  const meter = provider.getMeter(SCOPE);
  const counter = (name: string, unit: string, description: string) =>
    meter.createCounter(`respite.${name}`, { unit, description });
  const histogram = (name: string, description: string) =>
    meter.createHistogram(`respite.${name}`, { ...seconds, description });
  return {
    calls: counter('calls', '{call}', 'Calls that ended, by outcome and stop reason'),
    attempts: counter('attempts', '{attempt}', 'Attempts that started'),
    retries: counter('retries', '{retry}', 'Retries that were scheduled, by kind of failure'),
    holds: counter('holds', '{attempt}', 'Attempts that waited for the pacer or a limiter'),
    delay: histogram('retry.delay', 'The waits chosen before retries'),
    duration: histogram('call.duration', 'The time from the start of a call to its end'),
    breaker: meter.createObservableGauge('respite.breaker.state', {
      description: 'Is 1 for the state that the circuit breaker is in, and 0 for the others',
    }),
    /** The names under which each breaker is reported already. */
    watched: new WeakMap<CircuitBreaker, Set<string | undefined>>(),
  };
}

/** Reports a breaker's state for as long as anything else holds the breaker. */
export function watchBreaker(
  instruments: Instruments,
  breaker: CircuitBreaker,
  name: string | undefined,
): void {
  const names = instruments.watched.get(breaker) ?? new Set();
  if (names.has(name)) return;
  instruments.watched.set(breaker, names.add(name));
  reportState(instruments, new WeakRef(breaker), named(name));
}

// A function of its own, so that the callback cannot reach the breaker.
function reportState(
  { breaker: gauge }: Instruments,
  reference: WeakRef<CircuitBreaker>,
  attributes: Attributes,
): void {
  const report: ObservableCallback = (result) => {
    const current = reference.deref()?.state;
    if (!current) return gauge.removeCallback(report);
    for (const state of BREAKER_STATES)
      result.observe(+(state === current), { ...attributes, 'respite.state': state });
  };
  gauge.addCallback(report);
}
