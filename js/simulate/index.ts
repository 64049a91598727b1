import { merge, typeOf } from '../core.js';
import { Type } from '../engine/codes.js';
import { withSimulator } from './instance.js';
import { describe } from './policy.js';
import type {
  Candidate,
  Goals,
  Policy,
  Report,
  RunOptions,
  Scenario,
  Sensitivity,
  SimulateOptions,
  Summary,
  Tunable,
  TuneOptions,
  Tuning,
} from './types.js';

export type * from './types.js';

/** Plays a scenario against a policy in virtual time, with the engine that runs in production. */
export async function simulate(
  scenario: Scenario,
  policy?: Policy,
  options?: SimulateOptions,
): Promise<Report> {
  const run = checked(options);
  return withSimulator((simulator) =>
    simulator.simulate(
      fields(scenario, 'scenario'),
      describe(policy, run.defaults),
      run,
      run.signal,
      run.onProgress,
    ),
  );
}

/** `Tuning` in src/simulator/search.rs, which names candidates by their index. */
interface Ranked {
  options: (keyof Tunable)[];
  policies: Tunable[];
  summaries: Summary[];
  ranking: {
    meetsGoals: boolean[];
    recommended: number;
    best: number[];
    sensitivity: { candidates: number[]; spread: Sensitivity['spread'] }[];
  };
}

/** Runs a scenario with many delays, retry counts and jitters, and finds the best trade-offs. */
export async function tune(
  scenario: Scenario,
  goals?: Goals,
  options?: TuneOptions,
): Promise<Tuning> {
  const run = checked(options);
  const [seed, { options: names, policies, summaries, ranking }]: [number, Ranked] =
    await withSimulator((simulator) =>
      simulator.tune(
        fields(scenario, 'scenario'),
        fields(goals, 'goals'),
        fields(run.search, 'search'),
        describe(run.policy, run.defaults),
        run,
        run.signal,
        run.onProgress,
      ),
    );
  const candidates = policies.map((policy, index) => ({
    policy,
    summary: summaries[index] as Summary,
    meetsGoals: ranking.meetsGoals[index] as boolean,
  }));
  const at = (index: number) => candidates[index] as Candidate;
  return {
    seed,
    recommended: at(ranking.recommended),
    best: ranking.best.map(at),
    sensitivity: ranking.sensitivity.map(({ candidates, spread }, index) => ({
      option: names[index] as keyof Tunable,
      candidates: candidates.map(at),
      spread,
    })),
    candidates,
  };
}

/** A plain copy with nothing `undefined`. No user code then runs while the simulator reads it. */
function fields<Fields extends object>(object: Fields | undefined, name: string): Fields {
  return merge({} as Fields, object, name);
}

function checked<Options extends RunOptions>(given: Options | undefined): Options {
  const options = fields(given, 'options');
  if (options.signal != null && typeOf(options.signal) !== Type.Signal)
    throw new TypeError('respite: options.signal must be an AbortSignal');
  if (options.onProgress !== undefined && typeOf(options.onProgress) !== Type.Function)
    throw new TypeError('respite: options.onProgress must be a function');
  return options;
}
