// The handle of a shared object in the engine, and the face that users see.
import { now } from '../driver/clock.js';
import { select } from '../driver/seats.js';
import { Reading, type Scope, type Type } from '../engine/codes.js';
import { engine, read, ready, requireEngine, states } from '../engine/instance.js';
import { draft, internal, merge } from '../engine/options.js';
import type { Key, Shared, SharedStats } from '../types/shared.js';

export interface PartOptions {
  onChange?: ((event: never) => unknown) | undefined;
}

let collector: FinalizationRegistry<number> | undefined;

export class Part {
  readonly options: PartOptions;
  readonly #scope: Scope;
  #handle = -1;

  /** Checks the options now, or on first use if the engine is still loading. */
  constructor(scope: Scope, options: object | undefined) {
    this.#scope = scope;
    this.options = merge<PartOptions>(undefined, options);
    if (ready()) this.handle();
  }

  handle(): number {
    if (this.#handle < 0) {
      requireEngine();
      draft(this.#scope, this.options);
      this.#handle = engine.create();
      if (this.#handle < 0) throw new TypeError(`respite: ${read()}`);
      collector ??= new FinalizationRegistry(engine.destroy);
      collector.register(this, this.#handle);
    }
    return this.#handle;
  }
}

/** A part, and the key that `.for()` fixed. */
export interface PartView {
  type: Type;
  part: Part;
  key?: Key;
}

export class SharedObject<State> implements Shared<State> {
  declare readonly [internal]: PartView;

  constructor(view: PartView) {
    this[internal] = view;
  }

  get state(): State {
    return states[inspect(this[internal], Reading.State)] as State;
  }

  stats(): SharedStats {
    const view = this[internal];
    return {
      admitted: inspect(view, Reading.Admitted),
      refused: inspect(view, Reading.Refused),
      held: inspect(view, Reading.Held),
      waiting: inspect(view, Reading.Waiting),
      running: inspect(view, Reading.Running),
      keys: inspect(view, Reading.Keys),
    };
  }

  for(key: Key): this {
    return new (this.constructor as new (view: PartView) => this)({ ...this[internal], key });
  }
}

function inspect({ part, key }: PartView, reading: Reading): number {
  const handle = part.handle();
  select(key);
  return engine.inspect(handle, reading, now());
}
