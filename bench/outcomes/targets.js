// What `createFetch()` must achieve in each kind of scenario. A target is a ratio and its limit.

const BACKOFF_ONLY = ['p-retry', 'ky', 'cockatiel'];
const BREAKERS = ['cockatiel, 10 s breaker', 'cockatiel, 1 s breaker'];

const least = (field, results) => Math.min(...results.map((result) => result[field]));
const ratio = (ours, theirs) => (ours === theirs ? 1 : ours / theirs);

const against = (field, names, description, limit) => ({
  name: `${field} / ${description}`,
  limit,
  ratio: (ours, others) =>
    ratio(
      ours[field],
      least(
        field,
        // A run in real time has only some of the peers.
        names.flatMap((name) => others[name] ?? []),
      ),
    ),
});

const wasted = (limit) => against('wasted', BACKOFF_ONLY, 'best backoff-only peer', limit);

const meanAgainstLossless = (limit) => ({
  name: 'mean / best peer that loses no call',
  limit,
  ratio(ours, others) {
    const peers = Object.entries(others).flatMap(([name, result]) =>
      name.startsWith('respite') ? [] : [result],
    );
    const best = Math.max(...peers.map((result) => result.success));
    return (
      ours.mean /
      least(
        'mean',
        peers.filter((result) => result.success === best),
      )
    );
  },
});

/** The mean latency of a batch that is sent exactly as fast as the limit admits it. */
export function idealMean({ batch, latency = 20, server: { capacity, burst, window } }) {
  let total = 0;
  for (let index = 0; index < batch; index++) {
    total += window
      ? Math.floor(index / ((capacity * window) / 1000)) * window
      : (Math.max(0, index + 1 - burst) * 1000) / capacity;
  }
  return total / batch + latency;
}

const lost = { name: 'calls lost, in %', limit: 0.1, ratio: (ours) => 100 * (1 - ours.success) };

/** The 5% allows for noise: the two runs draw different random numbers. */
const noHarm = [against('mean', ['respite, no pacer'], 'no pacer', 1.05), lost];

export const kinds = {
  flaky: {
    title: '10% of requests fail independently',
    targets: [against('mean', ['cockatiel'], 'cockatiel', 1), lost],
  },
  outage: {
    title: 'Outage of 10 to 30 s',
    targets: [
      wasted(1 / 20),
      against('p99', BREAKERS, 'cockatiel with its better breaker', 1 / 2),
      lost,
    ],
  },
  blip: {
    title: 'Blip of 1 to 2 s',
    targets: [against('wasted', ['ky'], 'ky', 1 / 10), meanAgainstLossless(1.5), lost],
  },
  batch: {
    title: 'Batch against a 429 limit',
    targets: [
      wasted(1 / 20),
      {
        name: 'mean / what the limit allows',
        limit: 1.35,
        ratio: (ours, _others, scenario) => ours.mean / idealMean(scenario),
      },
      lost,
    ],
  },
  separate: {
    title: 'Separate clients fail at once',
    targets: [
      against('wasted', ['ky', 'cockatiel'], 'the better of ky and cockatiel', 1),
      meanAgainstLossless(1.35),
      lost,
    ],
  },
  broken: {
    title: 'One route always fails',
    targets: [
      against('mean', ['respite, no broken route'], 'no broken route', 1.05),
      wasted(1 / 4),
      lost,
    ],
  },
  slowing: { title: 'A server that slows down', targets: noHarm },
  lossy: {
    title: 'Many requests fail independently',
    // A few calls that fail five or six times make this mean far noisier than the others.
    targets: [against('mean', ['respite, no pacer'], 'no pacer', 1.25), lost],
  },
  mixed: { title: 'An outage of a flaky server', targets: [wasted(1 / 10), lost] },
  quiet: { title: 'A low-traffic client', targets: noHarm },
};

/** How respite stands against each target of the scenario's kind. */
export function judge(scenario, results) {
  return kinds[scenario.kind].targets.map(({ name, limit, ratio }) => {
    const value = ratio(results.respite, results, scenario);
    return { name, limit, value, met: value <= limit };
  });
}
