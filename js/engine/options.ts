// Describes users' options to the engine, which knows what each accepts.
import { Invalid, type Scope, Type } from './codes.js';
import { engine, kinds, read, ready, write } from './instance.js';

/** Where a shared object keeps what the driver needs of it. */
export const internal: unique symbol = /* @__PURE__ */ Symbol();

/** `kind` indexes the kinds inside `perKind`, and is -1 elsewhere. `item` marks a list's items. */
export type Visitor = (name: string, kind: number, value: unknown, item: boolean) => void;

export function typeOf(value: unknown): Type {
  if (typeof value === 'number') return Type.Number;
  if (typeof value === 'function') return Type.Function;
  if (typeof value === 'string') return Type.Text;
  if (typeof value === 'boolean') return value ? Type.True : Type.False;
  if (typeof value === 'bigint') return Type.BigInt;
  if (typeof value !== 'object') return Type.Other;
  if (!value) return Type.Null;
  // By shape, because test environments and frames have classes of their own.
  if ('aborted' in value && 'addEventListener' in value) return Type.Signal;
  if (Array.isArray(value)) return Type.List;
  return (value as { [internal]?: { type: Type } })[internal]?.type ?? Type.Object;
}

/** Visits each option that is given, each item of a list, and the options inside `perKind`. */
export function walk(options: object, visit: Visitor, kind = -1): void {
  for (const name in options) {
    const value = (options as Record<string, unknown>)[name];
    if (value === undefined) continue;
    visit(name, kind, value, false);
    if (name === 'perKind') {
      for (const [kindName, inner] of Object.entries(value as object)) {
        const index = (kinds as string[]).indexOf(kindName);
        if (index < 0) throw new TypeError(`respite: unknown option perKind.${kindName}`);
        walk(merge({}, inner, `perKind.${kindName}`), visit, index);
      }
    } else if (Array.isArray(value)) {
      for (const item of value) visit(name, kind, item, true);
    }
  }
}

/** A copy of `base` with `overrides` laid over it; `undefined` overrides nothing. */
export function merge<Options extends object>(
  base: Options | undefined,
  overrides: Options | undefined,
  name = 'options',
): Options {
  if (overrides !== undefined && typeOf(overrides) !== Type.Object) {
    throw new TypeError(`respite: ${name} must be an object`);
  }
  if (!base) return { ...overrides } as Options;
  const merged = { ...base };
  for (const key in overrides) {
    if (overrides[key as keyof Options] !== undefined) {
      merged[key as keyof Options] = overrides[key as keyof Options];
    }
  }
  return merged;
}

/** Options' codes, by scope. */
const known: Map<string, number>[] = [];
let codes: Map<string, number>;

function set(name: string, kind: number, value: unknown, item: boolean): void {
  let code = codes.get(name);
  if (code === undefined) {
    write(name);
    code = engine.option();
    if (code >= 0) codes.set(name, code);
  }
  let invalid = Invalid.Unknown;
  if (code >= 0) {
    const type = typeOf(value);
    if (type === Type.Text) write(value as string);
    const number = type === Type.List ? (value as []).length : type === Type.Number ? value : 0;
    invalid = engine.set(code, kind, type, number as number, +item);
    if (invalid < 0) return;
  }
  const path = kind < 0 ? name : `perKind.${kinds[kind]}.${name}`;
  const advice = read();
  if (invalid === Invalid.Unknown) {
    throw new TypeError(
      `respite: unknown option ${path}${advice && code < 0 ? `; use ${advice}` : ''}`,
    );
  }
  const Refusal = invalid === Invalid.OutOfRange ? RangeError : TypeError;
  throw new Refusal(`respite: ${path} must be ${advice}`);
}

/** Makes `options` the engine's draft, or throws an error that names the option at fault. */
export function draft(scope: Scope, options: object): void {
  engine.open(scope);
  codes = known[scope] ??= new Map();
  walk(options, set);
}

/** Options, and the ticket by which the engine knows them. */
export class Settings<Options extends object> {
  declare readonly scope: Scope;
  declare readonly options: Options;
  #ticket = -1;
  /** Settings that differ from these only in what the engine does not keep, such as a signal. */
  readonly #twin: Settings<Options> | undefined;

  /**
   * Checks the options now, or on first use if the engine is still loading. If they were made by
   * changing those of `base`, only the changes need it.
   */
  constructor(scope: Scope, options: Options, base?: Settings<Options>, changes = options) {
    this.scope = scope;
    this.options = options;
    if (!ready()) return;
    draft(scope, changes);
    if (base && engine.isBlank()) this.#twin = base.#twin ?? base;
  }

  ticket(): number {
    if (this.#twin) return this.#twin.ticket();
    if (this.#ticket < 0 || !engine.holds(this.#ticket)) {
      draft(this.scope, this.options);
      this.#ticket = engine.seal();
    }
    return this.#ticket;
  }

  with(overrides: Options | undefined): Settings<Options> {
    if (overrides === undefined) return this;
    return new Settings(this.scope, merge(this.options, overrides), this, overrides);
  }
}
