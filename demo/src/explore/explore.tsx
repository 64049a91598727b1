import { Legend } from '../charts/legend.js';
import { Choice } from '../inputs.js';
import { Notice } from '../notice.js';
import { choices, type SettingsProps } from '../settings.js';
import { enter, stories } from '../stories.js';
import { Controls } from './controls.js';
import { Outcomes } from './outcomes.js';
import { Panels } from './panels.js';
import { useComparison } from './use-comparison.js';

export function Explore(props: SettingsProps) {
  const { settings, change } = props;
  const { comparison, error, busy, done } = useComparison(settings);
  const story = stories[settings.scenario];
  return (
    <section class="explore" aria-labelledby="title" aria-busy={busy}>
      <h1 id="title" tabIndex={-1}>
        See a retry policy before an outage does
      </h1>
      <Choice
        label="Scenario"
        options={choices.scenario.map((name) => [name, stories[name].title])}
        value={settings.scenario}
        choose={(scenario) => change(enter(scenario, settings))}
      />
      <p class="lead story">
        {story.describe(settings)} <em>{story.hint}</em>
      </p>
      {error && <Notice>The simulation could not run. {error}</Notice>}
      <div class="card bench">
        <Panels {...props} comparison={comparison} done={done} />
        <Legend story={story} />
        <Controls {...props} />
      </div>
      {comparison && <Outcomes reports={comparison.reports} chosen={settings.jitter} />}
    </section>
  );
}
