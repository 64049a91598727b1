// The engine as JavaScript, there from the start. Importing this once serves every entry point.
import { instantiate } from 'respite:core/fallback';
import { provide } from '../core.js';

provide(instantiate);

export * from '../index.js';
