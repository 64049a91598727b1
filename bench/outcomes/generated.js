// Scenarios drawn at random, so that anyone can check the defaults on ones that nobody has seen.
import { seeded } from './random.js';
import { broken, flaky, limited, outage, separate } from './scenarios.js';

const OF_EACH_KIND = 8;

export function generate(seed) {
  const random = seeded(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  /** A whole number; small ones are as likely as large ones are, by order of magnitude. */
  const between = (low, high) => Math.round(low * (high / low) ** random());
  const path = () => pick('plain', 'ids', 'slugs');

  function down(seconds, rate, processes) {
    const server = {
      burst: Math.max(4, rate * pick(0.2, 0.5, 1, 2)),
      refusalCost: pick(0.05, 0.1, 0.2, 0.3, 0.5),
      service: pick(0, 20, 50),
    };
    const headroom = pick(1.9, 2, 2.2);
    return outage(seconds, rate, processes, {
      status: pick(503, 0),
      path: path(),
      headroom,
      server,
    });
  }

  const makers = [
    () => flaky(between(3, 2000), pick(1, 2, 4)),
    () => down(between(10, 30), between(30, 200), pick(2, 3, 4, 6)),
    () => down(between(10, 20) / 10, between(50, 1000), pick(1, 2, 4, 8)),
    () => {
      const capacity = between(5, 300);
      const limit = pick(
        { burst: Math.ceil(capacity / 4) },
        { burst: capacity },
        { burst: capacity, refusalCost: 0 },
        { model: 'fixedWindow', window: 1000 },
      );
      const processes = capacity < 30 ? 1 : pick(1, 2, 4);
      const retryAfter = pick(0, 1);
      return limited(capacity * between(10, 30), capacity, processes, { ...limit, retryAfter });
    },
    () => {
      const clients = between(1000, 4000);
      return separate(clients, Math.round(clients / between(2, 12)), pick(0, 1, 2, 5, 10));
    },
    () => broken(between(30, 150), pick(0.1, 0.2, 0.5), pick(1, 2, 4), path()),
  ];
  return makers.flatMap((make) =>
    Array.from({ length: OF_EACH_KIND }, () => {
      const scenario = make();
      const latency = between(8, 160);
      const label = `${scenario.label}, ${latency} ms away`;
      return { ...scenario, label, latency, seed: between(1000, 1e6) };
    }),
  );
}
