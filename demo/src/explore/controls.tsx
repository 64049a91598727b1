import { Slider } from '../inputs.js';
import { type SettingsProps, type SliderName, type SwitchName, switches } from '../settings.js';
import { defaults, openingOf, stories } from '../stories.js';

const switchWords: Record<SwitchName, [title: string, effect: string]> = {
  pacer: ['Pacer', 'Lines up retries'],
  breaker: ['Breaker', 'Fails calls fast'],
  budget: ['Budget', 'Rations retries'],
};

export function Controls(props: SettingsProps) {
  const { settings, change } = props;
  const story = stories[settings.scenario];
  const sliders = (names: SliderName[]) =>
    names.map((name) => <Slider key={name} name={name} {...props} />);
  const { answer, recoverAfter } = settings;
  const reset = () =>
    change({ ...defaults, ...openingOf(settings.scenario), answer, recoverAfter });
  return (
    <div class="controls">
      <fieldset>
        <legend>Scenario</legend>
        {sliders([...story.sliders, 'seed'])}
      </fieldset>
      <fieldset>
        <legend>Backoff</legend>
        {sliders(['base', 'factor', 'cap', 'retries'])}
      </fieldset>
      <fieldset>
        <legend>Shared within a process</legend>
        {switches.map((name) => (
          <label key={name} class="switch">
            <input
              type="checkbox"
              role="switch"
              checked={settings[name]}
              aria-checked={settings[name]}
              onChange={(event) => change({ [name]: event.currentTarget.checked })}
            />
            <span>{switchWords[name][0]}</span>
            <small>{switchWords[name][1]}</small>
          </label>
        ))}
        {sliders(['processes'])}
      </fieldset>
      <button type="button" class="reset" onClick={reset}>
        Reset
      </button>
    </div>
  );
}
