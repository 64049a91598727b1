// Naming a job's final failure.
import { engine, kinds, read } from '../core.js';
import type { Kind, RetryEvent } from '../types/events.js';
import type { Optional } from '../types/options.js';

/** Names the final failures that meet all of its conditions. It does not change what is retried. */
export type LabelRule = { label: string } & Optional<{
  /** The HTTP status of the last attempt. */
  status: number;
  kind: Kind;
  /** Receives what `onGiveUp` does. */
  when: (event: RetryEvent) => boolean;
}>;

const fields: Record<string, [accepts: (value: unknown) => boolean, expected: string]> = {
  label: [(value) => typeof value === 'string' && value !== '', 'a string that is not empty'],
  status: [Number.isInteger, 'a whole number'],
  kind: [(value) => kinds.includes(value as Kind), 'a kind of failure'],
  when: [(value) => typeof value === 'function', 'a function'],
};

/** A checked copy of a user's rules. */
export function labelRules(rules: readonly LabelRule[] = []): LabelRule[] {
  if (!Array.isArray(rules)) throw new TypeError('respite: labels must be a list of rules');
  return Array.from(rules, (given, index) => {
    const rule = { label: undefined, ...given };
    for (const [name, value] of Object.entries(rule)) {
      const path = `labels[${index}].${name}`;
      const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
      if (!field) throw new TypeError(`respite: unknown option ${path}`);
      if ((value !== undefined || name === 'label') && !field[0](value))
        throw new TypeError(`respite: ${path} must be ${field[1]}`);
    }
    return rule;
  });
}

/** A judge's label, or the first rule's, or the engine's; failing those, what ended the job. */
export function labelOf(rules: LabelRule[], event: RetryEvent): string {
  const status = event.history.at(-1)?.status;
  const given = event.label ?? rules.find((rule) => applies(rule, event, status))?.label;
  if (given) return given;
  engine.label(status ?? 0);
  return read() || (event.kind ?? (event.stopReason as string));
}

function applies(rule: LabelRule, event: RetryEvent, status: number | undefined): boolean {
  if ((rule.status ?? status) !== status || (rule.kind ?? event.kind) !== event.kind) return false;
  try {
    return !rule.when || rule.when(event);
  } catch (error) {
    // The failure must be recorded all the same.
    console.error('respite: a label rule failed', error);
    return false;
  }
}
