import { bisectCenter } from 'd3-array';
import { count, perSecond, plural, time } from './format.js';
import type { SettingsProps, SliderName } from './settings.js';
import { stopsOf } from './stories.js';

const orElse = (endless: string, show: (value: number) => string) => (value: number) =>
  value === Infinity ? endless : show(value);

const sliders: Record<SliderName, [label: string, show: (value: number) => string]> = {
  clients: ['Clients', count],
  processes: ['Processes', orElse('one per client', count)],
  outage: ['Outage', time],
  capacity: ['Capacity', perSecond],
  failures: ['Failure rate', (value) => `${value}%`],
  seed: ['Seed', count],
  base: ['Base delay', time],
  factor: ['Factor', (value) => `×${value}`],
  cap: ['Delay cap', time],
  retries: ['Retries', orElse('no limit', count)],
  recoverAfter: ['Recovers after', orElse('never', (value) => plural(value, 'failure'))],
};

export function Slider({ name, settings, change }: SettingsProps & { name: SliderName }) {
  const [label, show] = sliders[name];
  const stops = stopsOf(name, settings.scenario);
  const value = settings[name];
  const last = stops.length - 1;
  const position = value === Infinity ? last : bisectCenter(stops, value);
  return (
    <div class="slider">
      <label for={`set-${name}`}>{label}</label>
      <span class="value" aria-hidden="true">
        {show(value)}
      </span>
      <input
        id={`set-${name}`}
        type="range"
        min={0}
        max={last}
        value={position}
        aria-valuetext={show(value)}
        style={{ '--filled': position / last }}
        onInput={(event) => change({ [name]: stops[event.currentTarget.valueAsNumber] })}
      />
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: [Value, string][];
  value: Value;
  choose: (value: Value) => void;
}

export function Choice<Value extends string>({
  label,
  options,
  value,
  choose,
}: ChoiceProps<Value>) {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, title]) => (
        <label key={option}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => choose(option)}
          />
          {title}
        </label>
      ))}
    </div>
  );
}
