import { frameOf } from '../charts/frame.js';
import { Panel } from '../charts/panel.js';
import { percent } from '../format.js';
import { jitters, type SettingsProps } from '../settings.js';
import { jitterWords } from '../words.js';
import type { Comparison } from '../worker.js';

type Props = SettingsProps & { comparison: Comparison | undefined; done: number };

export function Panels({ settings, change, comparison, done }: Props) {
  const frame = comparison && frameOf(comparison.scenario, comparison.reports);
  return (
    <div class="panels" data-done={percent(done)}>
      {jitters.map((jitter, index) => {
        const { title, rule } = jitterWords[jitter];
        return (
          <Panel key={jitter} title={title} report={comparison?.reports[index]} frame={frame}>
            <label class="heading">
              <input
                type="radio"
                name="jitter"
                checked={settings.jitter === jitter}
                onChange={() => change({ jitter })}
              />
              <b>{title}</b>
              <small>{rule}</small>
            </label>
          </Panel>
        );
      })}
    </div>
  );
}
