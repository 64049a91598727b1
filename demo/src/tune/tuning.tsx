import type { Candidate, Sensitivity, Tunable, Tuning } from 'respite/simulate';
import { count, percent, time } from '../format.js';
import type { Jitter, SettingsProps } from '../settings.js';
import type { Search } from '../worker.js';
import { TradeOffs } from './trade-offs.js';

const optionWords: Record<keyof Tunable, [title: string, show: (value: never) => string]> = {
  baseDelay: ['Base delay', time],
  maxDelay: ['Delay cap', time],
  maxRetries: ['Retries', count],
  jitter: ['Jitter', String],
};

const settingsOf = ({ policy }: Candidate) => ({
  base: policy.baseDelay,
  cap: policy.maxDelay,
  retries: policy.maxRetries,
  jitter: policy.jitter as Jitter,
});

/** The recommended policy, and the two ends of the trade-off where they differ from it. */
function picksOf({ recommended, best }: Tuning) {
  const end = (title: string, candidate: Candidate | undefined) =>
    candidate && JSON.stringify(candidate.policy) !== JSON.stringify(recommended.policy)
      ? [{ title, candidate }]
      : [];
  return [
    ...end('Fastest', best[0]),
    { title: recommended.meetsGoals ? 'Recommended' : 'Nearest', candidate: recommended },
    ...end('Gentlest', best.at(-1)),
  ];
}

function Effect({ sensitivity, chosen }: { sensitivity: Sensitivity; chosen: Tunable }) {
  const { option, candidates } = sensitivity;
  const [title, show] = optionWords[option];
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Succeed</th>
          <th scope="col">Wasted</th>
          <th scope="col">p99</th>
        </tr>
      </thead>
      <tbody>
        {candidates.map(({ policy, summary, meetsGoals }) => (
          <tr key={policy[option]} class={policy[option] === chosen[option] ? 'chosen' : ''}>
            <th scope="row">{show(policy[option] as never)}</th>
            <td class={meetsGoals ? '' : 'poor'}>{percent(summary.successRate)}</td>
            <td>{count(summary.wastedRetries)}</td>
            <td>{time(summary.latency?.p99)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TuningView({ tuning, settings, change }: SettingsProps & { tuning: Search }) {
  const picks = picksOf(tuning);
  return (
    <div class="card tuning">
      <TradeOffs tuning={tuning} picks={picks} />
      <div class="picks">
        {!tuning.recommended.meetsGoals && (
          <p class="notice">No policy gets 99.9% of calls through here. This one comes nearest.</p>
        )}
        {picks.map(({ title, candidate }) => {
          const { summary } = candidate;
          const wanted = settingsOf(candidate);
          const inUse = Object.entries(wanted).every(
            ([name, value]) => settings[name as keyof typeof wanted] === value,
          );
          return (
            <div key={title} class="pick">
              <h3>{title}</h3>
              <p>
                <b>{time(summary.latency?.p99)}</b> p99, <b>{count(summary.wastedRetries)}</b>{' '}
                wasted retries, <b>{percent(summary.successRate)}</b> succeed
              </p>
              <small>
                Jitter {wanted.jitter}, base {time(wanted.base)}, cap {time(wanted.cap)},{' '}
                {wanted.retries} retries
              </small>
              <button
                type="button"
                class="button"
                aria-label={`${inUse ? 'In use' : 'Use'}: ${title}`}
                aria-disabled={inUse}
                onClick={() => change(wanted)}
              >
                {inUse ? 'In use' : 'Use'}
              </button>
            </div>
          );
        })}
      </div>
      <div class="effects">
        <h3>How much each option matters, with the other three held still</h3>
        {tuning.sensitivity.map((each) => (
          <Effect key={each.option} sensitivity={each} chosen={tuning.recommended.policy} />
        ))}
      </div>
    </div>
  );
}
