import { useEffect, useState } from 'preact/hooks';
import type { OutageScenario, Policy } from 'respite/simulate';
import { frameOf } from './charts/frame.js';
import { Legend } from './charts/legend.js';
import { Panel } from './charts/panel.js';
import { count, time } from './format.js';
import { Notice } from './notice.js';
import { jumpTo, Section } from './section.js';
import type { SettingsProps } from './settings.js';
import { sharedWorker } from './start-worker.js';
import { openingOf, stories } from './stories.js';
import type { Comparison } from './worker.js';

const scenario = {
  type: 'outage',
  rate: 100,
  duration: 50_000,
  outageStart: 4000,
  outage: 20_000,
  capacity: 300,
  processes: 4,
} satisfies OutageScenario;

const rivals: { title: string; policy: Policy }[] = [
  { title: 'Give up early', policy: { maxRetries: 2, pacer: false } },
  { title: 'Keep trying', policy: { pacer: false } },
  { title: 'Wait in line', policy: {} },
];

function callOf(policy: Policy) {
  const options = Object.entries(policy).map(([name, value]) => `${name}: ${value}`);
  return `createFetch(${options.length ? `{ ${options.join(', ')} }` : ''})`;
}

/** What the pacer adds to jitter, under the library's own defaults. */
export function Cooperation({ change }: SettingsProps) {
  const [comparison, setComparison] = useState<Comparison>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    const policies = rivals.map(({ policy }) => policy);
    sharedWorker
      .settle(sharedWorker.jobs.compare(scenario, policies, 1))
      .then(setComparison, (failure: Error) => setError(failure.message));
  }, []);

  function explore() {
    change({ ...openingOf('outage'), pacer: true });
    jumpTo('title');
  }

  const frame = comparison && frameOf(scenario, comparison.reports);
  return (
    <Section
      id="pacer"
      title="Jitter is only half of it"
      lead={`A call that knows only itself must either give up or keep knocking. respite’s calls share what they learn: when most of them fail, the pacer lines up their retries, sends a few to probe, and speeds up as the server recovers. Here ${count(scenario.processes)} processes make ${count(scenario.rate)} calls a second through an outage of ${time(scenario.outage)}.`}
    >
      {error && <Notice>The simulation could not run. {error}</Notice>}
      <div class="card cooperation" aria-busy={!comparison && !error}>
        <div class="panels">
          {rivals.map(({ title, policy }, index) => (
            <Panel key={title} title={title} report={comparison?.reports[index]} frame={frame}>
              <p class="heading">
                <b>{title}</b>
                <code>{callOf(policy)}</code>
              </p>
            </Panel>
          ))}
        </div>
        <Legend story={stories.outage} />
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={explore}>
          Try the pacer with the sliders
        </button>
      </div>
    </Section>
  );
}
