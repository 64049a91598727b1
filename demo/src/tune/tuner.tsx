import { proxy } from 'comlink';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../notice.js';
import { Section } from '../section.js';
import type { Settings, SettingsProps } from '../settings.js';
import { startWorker } from '../start-worker.js';
import { questionOf, stories } from '../stories.js';
import type { Search } from '../worker.js';
import { TuningView } from './tuning.js';

/** All that a search depends on. Applying one of its results changes none of it. */
const keyOf = (settings: Settings) =>
  JSON.stringify(questionOf({ ...settings, base: 0, cap: 0, retries: 0, jitter: 'none' }));

export function Tuner(props: SettingsProps) {
  const { settings } = props;
  const [search, setSearch] = useState<Settings>();
  const [done, setDone] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; tuning?: Search; error?: string }>();

  useEffect(() => {
    if (!search) return;
    const key = keyOf(search);
    const worker = startWorker();
    setDone(0);
    worker
      .settle(worker.jobs.tune(questionOf(search), proxy(setDone)))
      .then(
        (tuning) => setAnswer({ key, tuning }),
        (error: Error) => setAnswer({ key, error: error.message }),
      )
      .then(() => setSearch(undefined));
    return worker.end;
  }, [search]);

  const stale = answer?.tuning && answer.key !== keyOf(settings);
  return (
    <Section
      id="tune"
      title="Let it search"
      lead="Waiting longer wastes fewer requests, but callers pay for it. The tuner runs your scenario under hundreds of policies, and finds the best trade-offs among those that get 99.9% of calls through."
    >
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => setSearch(search ? undefined : settings)}
        >
          {search ? 'Stop' : `Tune for “${stories[settings.scenario].title}”`}
        </button>
        {search && <progress value={done} aria-label="Search" />}
        <span role="status">
          {search
            ? 'Searching…'
            : stale
              ? 'The settings have changed since this search.'
              : answer?.tuning && `Tried ${answer.tuning.candidates.length} policies.`}
        </span>
      </div>
      {answer?.error && <Notice>The search could not run. {answer.error}</Notice>}
      {answer?.tuning && <TuningView tuning={answer.tuning} {...props} />}
    </Section>
  );
}
