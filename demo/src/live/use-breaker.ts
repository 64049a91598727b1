import { useEffect, useState } from 'preact/hooks';
import { type BreakerState, circuitBreaker } from 'respite';

export const breakerOptions = { consecutiveFailures: 5, openFor: 5000, minimumCalls: 20 };

/** One breaker for all the visitor's calls, and its state. */
export function useBreaker() {
  const [state, setState] = useState<BreakerState>('closed');
  const [breaker] = useState(() =>
    circuitBreaker({ ...breakerOptions, onChange: (event) => setState(event.state) }),
  );
  // Time alone turns an open breaker half-open, and `onChange` reports only what calls do.
  useEffect(() => {
    if (state !== 'open') return;
    const timer = setInterval(() => setState(breaker.state), 100);
    return () => clearInterval(timer);
  }, [state]);
  return { breaker, state };
}
