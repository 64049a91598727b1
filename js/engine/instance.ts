// The one engine of this process, made on first use.
import compile from 'respite:core/wasm';
import type * as Exports from '../../pkg/core/respite_bg.wasm.js';
import type { Kind, StopReason } from '../types/events.js';
import { Words } from './codes.js';

/** Undefined until `ready()` has been true. Its booleans are 0 and 1. */
export let engine: typeof Exports;
export let kinds: Kind[];
export let stopReasons: StopReason[];
export let states: string[];

let blocked = false;
let loading: Promise<void> | undefined;

export function provide(instantiate: () => unknown): void {
  if (engine) return;
  engine = instantiate() as typeof Exports;
  kinds = words(Words.Kinds);
  stopReasons = words(Words.StopReasons);
  states = words(Words.States);
}

/** Whether the engine is there. Where WebAssembly is blocked, its JavaScript form starts loading. */
export function ready(): boolean {
  if (!engine && !blocked) {
    try {
      provide(() => new WebAssembly.Instance(compile()).exports);
    } catch {
      blocked = true;
      loadFallback();
    }
  }
  return !!engine;
}

/** Never rejects. After a failure, the next call tries again. */
export function loadFallback(): Promise<void> {
  loading ??= import('respite:core/fallback').then(
    (chunk) => provide(chunk.instantiate),
    () => {
      loading = undefined;
    },
  );
  return loading;
}

/** For what must answer at once. */
export function requireEngine(): void {
  if (!ready()) throw new Error("respite: WebAssembly is blocked; import from 'respite/no-wasm'");
}

/** Hands the engine a text, or as much of it as it wants. */
export function write(text: string): void {
  for (let index = 0; index < text.length && engine.push(text.charCodeAt(index)); index++);
}

export function read(): string {
  let text = '';
  for (let code = engine.pull(); code; code = engine.pull()) text += String.fromCharCode(code);
  return text;
}

function words<Word>(list: Words): Word[] {
  engine.words(list);
  return read().split('|') as Word[];
}
