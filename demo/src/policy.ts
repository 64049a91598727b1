// The visitor's policy: as options to run, and as code to copy.
import { circuitBreaker, type FetchOptions, pacer, retryBudget } from 'respite';
import { type Settings, type SwitchName, switches } from './settings.js';

export type PolicySettings = Pick<
  Settings,
  'base' | 'factor' | 'cap' | 'retries' | 'jitter' | SwitchName
>;

const makers = { pacer, breaker: circuitBreaker, budget: retryBudget };

export const backoffOf = (settings: PolicySettings) => ({
  baseDelay: settings.base,
  factor: settings.factor,
  maxDelay: settings.cap,
  maxRetries: settings.retries,
  jitter: settings.jitter,
});

export const policyOf = (settings: PolicySettings): FetchOptions => ({
  ...backoffOf(settings),
  ...Object.fromEntries(switches.map((name) => [name, settings[name] && makers[name]()])),
});

export function codeOf(settings: PolicySettings) {
  const imports = ['createFetch'];
  const lines = Object.entries(backoffOf(settings)).map(
    ([name, value]) => `${name}: ${typeof value === 'string' ? `'${value}'` : value},`,
  );
  if (!settings.pacer) lines.push('pacer: false,');
  for (const [name, maker] of [
    ['breaker', 'circuitBreaker'],
    ['budget', 'retryBudget'],
  ] as const) {
    if (!settings[name]) continue;
    imports.push(maker);
    lines.push(`${name}: ${maker}(),`);
  }
  return [
    `import { ${imports.join(', ')} } from 'respite';`,
    '',
    ...(settings.pacer ? ['// The pacer is on by default.'] : []),
    'export const api = createFetch({',
    ...lines.map((line) => `  ${line}`),
    '});',
  ].join('\n');
}
