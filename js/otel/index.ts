import { type MeterProvider, metrics, type TracerProvider, trace } from '@opentelemetry/api';
import { merge, typeOf } from '../core.js';
import { Type } from '../engine/codes.js';
import type { Observer } from '../types/events.js';
import type { Optional } from '../types/options.js';
import type { CircuitBreaker } from '../types/shared.js';
import { instrumentsOf, named, SCOPE, watchBreaker } from './instruments.js';
import { ObservedCall } from './observed-call.js';

export type TelemetryOptions = Optional<{
  /** Names the dependency, in span names and the `respite.name` attribute. Keep such names few. */
  name: string;
  /** Reports this breaker's state. */
  breaker: CircuitBreaker;
  /** Default: the global one at the time of each call. */
  tracerProvider: TracerProvider;
  /** Default: the global one at the time of each call. */
  meterProvider: MeterProvider;
}>;

/** A value for the `observer` option that reports calls through OpenTelemetry. */
export function telemetry(options?: TelemetryOptions): Observer {
  const { name, breaker, tracerProvider, meterProvider } = checked(options);
  const common = named(name);
  // An SDK may be registered later, and the API does not redirect meters that were made before it.
  const instruments = () => {
    const current = instrumentsOf(meterProvider ?? metrics.getMeterProvider());
    if (breaker) watchBreaker(current, breaker, name);
    return current;
  };
  instruments();
  return (request) => {
    const tracer = (tracerProvider ?? trace).getTracer(SCOPE);
    return new ObservedCall(tracer, instruments(), name, common, request);
  };
}

function checked(options: TelemetryOptions | undefined): TelemetryOptions {
  const { name, breaker, tracerProvider, meterProvider, ...others } = merge(undefined, options);
  for (const other in others) throw new TypeError(`respite: unknown option ${other}`);
  const expect = (value: unknown, holds: unknown, message: string) => {
    if (value !== undefined && !holds) throw new TypeError(`respite: ${message}`);
  };
  expect(name, typeof name === 'string', 'name must be a string');
  expect(breaker, typeOf(breaker) === Type.Breaker, 'breaker must be a circuitBreaker()');
  expect(tracerProvider, tracerProvider?.getTracer, 'tracerProvider must be a TracerProvider');
  expect(meterProvider, meterProvider?.getMeter, 'meterProvider must be a MeterProvider');
  return { name, breaker, tracerProvider, meterProvider };
}
