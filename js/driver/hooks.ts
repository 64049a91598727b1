// Calling users' hooks and judges.
import { kinds } from '../engine/instance.js';
import type { Judge, Opinion } from '../types/events.js';
import type { Call } from './call.js';

/** A judge's answer in its long form. */
export type Ruling = Exclude<Opinion, boolean | undefined>;

/** Calls a hook that only watches: whatever it throws, now or later, is logged and goes no further. */
export async function notify<Event>(hook: (event: Event) => unknown, event: Event): Promise<void> {
  try {
    await hook(event);
  } catch (error) {
    console.error('respite: a hook failed', error);
  }
}

/** The first opinion of a list of judges. Of a result, `false` is no opinion. */
export async function consult<Event>(
  judges: Judge<Event> | readonly Judge<Event>[],
  event: Event,
  call: Pick<Call, 'threw' | 'ending'>,
): Promise<Ruling | undefined> {
  for (const judge of [judges].flat() as Judge<Event>[]) {
    const opinion = await judge(event);
    if (call.ending) return;
    if (opinion && typeof opinion === 'object') {
      if (typeof opinion.retry !== 'boolean' || (opinion.kind && !kinds.includes(opinion.kind))) {
        throw new TypeError(
          "respite: a judge's answer needs a boolean retry, and a known kind if any",
        );
      }
      return opinion;
    }
    if (opinion || (opinion === false && call.threw)) return { retry: !!opinion };
  }
}
