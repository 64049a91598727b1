// Model servers. Each is a function from a request's arrival time to `{ status, work, retryAfter }`,
// where `work` is the time spent at the server. docs/outcomes.md states the rules.

const during = (period, now) => period && now >= period.start && now < period.start + period.length;

/** A token bucket in which refusals cost tokens too, so that overload can sustain itself. */
function bucket({ capacity, burst, refusalCost = 0, status = 503, retryAfter, service = 0 }) {
  let tokens = burst;
  let filledAt = 0;
  return (now) => {
    tokens = Math.min(burst, tokens + ((now - filledAt) * capacity) / 1000);
    filledAt = now;
    if (tokens >= 1) {
      tokens -= 1;
      return { status: 200, work: service };
    }
    tokens = Math.max(-burst, tokens - refusalCost);
    return { status, work: 0, retryAfter };
  };
}

/** A counter that resets every `window`, as most API gateways keep. */
function fixedWindow({ capacity, window, retryAfter, service = 0 }) {
  let end = 0;
  let used = 0;
  return (now) => {
    if (now >= end) {
      end = (Math.floor(now / window) + 1) * window;
      used = 0;
    }
    if (++used <= (capacity * window) / 1000) return { status: 200, work: service };
    return { status: 429, work: 0, retryAfter: retryAfter && Math.ceil((end - now) / 1000) };
  };
}

/** Never refuses: requests queue, and one that a gateway gave up on is still worked through. */
function queue({ capacity, slowdown, gatewayTimeout = Infinity }) {
  let freeAt = 0;
  return (now) => {
    const start = Math.max(now, freeAt);
    freeAt = start + (1000 / capacity) * (during(slowdown, start) ? slowdown.factor : 1);
    const work = freeAt - now;
    return work > gatewayTimeout ? { status: 504, work: gatewayTimeout } : { status: 200, work };
  };
}

const models = { bucket, fixedWindow, queue };

/** Status 0 stands for a refused connection. */
export function createServer(settings, random) {
  const { model = 'bucket', outage, failureRate = 0, failureStatus = 500 } = settings;
  const admit = models[model](settings);
  return (now, isBroken) => {
    if (during(outage, now)) {
      return { status: outage.status ?? 503, work: 0, retryAfter: outage.retryAfter };
    }
    const answer = admit(now);
    const fails = answer.status === 200 && (isBroken || random() < failureRate);
    return fails ? { status: failureStatus, work: answer.work } : answer;
  };
}
