import { setTimeout as pause } from 'node:timers/promises';
import { install } from '../../scripts/dependencies.js';

install('tests/node');
export const {
  assertTimes,
  failure,
  gaps,
  never,
  quick,
  rejection,
  script,
  sleep,
  turn,
  virtualClock,
  watch,
} = await import('../node/helpers.js');

/** Polls until `look` gives something, and returns that. The limit only ends a hang. */
export async function eventually(look) {
  for (let tries = 0; tries < 12_000; tries++) {
    const found = await look();
    if (found) return found;
    await pause(10);
  }
  throw new Error(`It never came true: ${look}`);
}

/** A module of examples/, with that folder's client libraries installed. */
export function recipe(name) {
  install('examples');
  return import(`../../examples/${name}.js`);
}
