// The page's state as the URL's fragment. People keep these links: docs/demo.md has the format.
import { choices, type Settings, type SliderName, stops, switches } from './settings.js';
import { defaults, openingOf, stopsOf } from './stories.js';

const version = '1';
const longest = 2000;
const fractional: string[] = ['factor'];

export function writeLink(settings: Settings) {
  // Every setting is written, so that a later change of a default cannot alter a kept link.
  const fields = new URLSearchParams({ v: version });
  for (const [name, value] of Object.entries(settings)) {
    fields.set(name, typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
  }
  return `#${fields}`;
}

function readNumber(text: string, name: SliderName, scenario: Settings['scenario']) {
  const allowed = stopsOf(name, scenario);
  if (text === 'Infinity') return allowed.includes(Infinity) ? Infinity : undefined;
  if (!(fractional.includes(name) ? /^\d+(\.\d+)?$/ : /^\d+$/).test(text)) return undefined;
  const value = Number(text);
  const finite = allowed.filter(Number.isFinite);
  return value >= Math.min(...finite) && value <= Math.max(...finite) ? value : undefined;
}

function readField(text: string, name: keyof Settings, scenario: Settings['scenario']) {
  if (name in stops) return readNumber(text, name as SliderName, scenario);
  if (switches.some((each) => each === name)) {
    return text === 'on' || text === 'off' ? text === 'on' : undefined;
  }
  return choices[name as keyof typeof choices].find((choice) => choice === text);
}

/** A problem names our own field at most: nothing of the link's text is ever shown. */
export function readLink(fragment: string): { settings: Settings; problem?: string } {
  const refuse = (problem: string) => ({ settings: defaults, problem });
  if (fragment.length <= 1) return { settings: defaults };
  if (fragment.length > longest) return refuse('This link is too long');
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.get('v') !== version)
    return refuse('This link is in a format that the page does not know');

  const scenario = choices.scenario.find((name) => name === fields.get('scenario')) ?? 'herd';
  const settings = { ...defaults, ...openingOf(scenario) };
  // Fields that we do not know are skipped: a later page may have added them.
  for (const name of Object.keys(defaults) as (keyof Settings)[]) {
    const text = fields.get(name);
    if (text === null) continue;
    const value = readField(text, name, scenario);
    if (value === undefined) return refuse(`This link’s “${name}” is not valid`);
    Object.assign(settings, { [name]: value });
  }
  return { settings };
}
