// Describes production options to the simulator's copy of the engine.
import { createFetch, createRetry, internal, kinds, merge, pacer, typeOf, walk } from '../core.js';
import { Scope, Type } from '../engine/codes.js';
import type { PartView } from '../shared/part.js';
import type { RetryOptions } from '../types/options.js';
import type { Policy, RunOptions } from './types.js';

/** One option, or one item of the list before it. */
interface Entry {
  name: string;
  kind: number;
  given: Type;
  number: number;
  text: string;
  item: boolean;
}

interface Options {
  scope: Scope;
  entries: Entry[];
}

export function describe(
  given: Policy | undefined,
  defaults: RunOptions['defaults'] = 'createFetch',
): { call: Options; parts: Options[] } {
  if (defaults !== 'createFetch' && defaults !== 'retryWithBackoff')
    throw new TypeError('respite: options.defaults must be createFetch or retryWithBackoff');
  const isFetch = defaults === 'createFetch';
  const policy = merge<Policy>(isFetch ? { pacer: pacer() } : {}, given, 'policy');
  // A mistake gets the very error that it would get in production.
  if (isFetch) createFetch(policy);
  else createRetry(policy as RetryOptions);

  const callbacks = new Set<string>();
  const read = (scope: Scope, options: object, prefix: string): Options => {
    const entries: Entry[] = [];
    walk(options, (name, kind, value, item) => {
      const given = typeOf(value);
      if (given === Type.Function)
        callbacks.add(kind < 0 ? prefix + name : `perKind.${kinds[kind]}.${name}`);
      const number = Array.isArray(value) ? value.length : typeof value === 'number' ? value : 0;
      const text = typeof value === 'string' ? value : '';
      entries.push({ name, kind, given, number, text, item });
    });
    return { scope, entries };
  };

  const call = read(isFetch ? Scope.Fetch : Scope.Retry, policy, '');
  const parts = (
    [
      ['breaker', Scope.Breaker],
      ['budget', Scope.Budget],
      ['pacer', Scope.Pacer],
      ['limiter', Scope.Limiter],
    ] as const
  ).flatMap(([name, scope]) =>
    [policy[name] || []]
      .flat()
      .map((object) =>
        read(
          scope,
          (object as unknown as { [internal]: PartView })[internal].part.options,
          `${name}.`,
        ),
      ),
  );
  if (callbacks.size) {
    const names = [...callbacks].join(', ');
    throw new TypeError(`respite: functions cannot be simulated; leave out ${names}`);
  }
  return { call, parts };
}
