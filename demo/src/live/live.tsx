import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { plural, time } from '../format.js';
import { Choice, Slider } from '../inputs.js';
import { Section } from '../section.js';
import { choices, type SettingsProps } from '../settings.js';
import { whyStopped } from '../words.js';
import { Attempts } from './attempts.js';
import { attemptTimeout, type LiveCall, startCall } from './call.js';
import { answers } from './endpoint.js';
import { breakerOptions, useBreaker } from './use-breaker.js';

function verdict(call: LiveCall | undefined) {
  if (!call) return '';
  if (call.end === undefined) return 'The call is running.';
  if (call.stopReason && call.attempts.length === 0) {
    return `Nothing was sent: ${whyStopped(call.stopReason)}.`;
  }
  const effort = `${plural(call.attempts.length, 'attempt')} in ${time(call.end)}`;
  return call.stopReason
    ? `Gave up after ${effort}: ${whyStopped(call.stopReason)}.`
    : `Succeeded after ${effort}.`;
}

export function Live(props: SettingsProps) {
  const { settings, change } = props;
  const [call, setCall] = useState<LiveCall>();
  const [, redraw] = useReducer<number, void>((frames) => frames + 1, 0);
  const latest = useRef(settings);
  latest.current = settings;
  const running = call !== undefined && call.end === undefined;
  const moving = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const { breaker, state } = useBreaker();

  // Bars grow between events.
  useEffect(() => {
    if (!running || !moving) return;
    const frame = requestAnimationFrame(() => redraw());
    return () => cancelAnimationFrame(frame);
  });

  return (
    <Section
      id="live"
      title="Now watch one real call"
      lead={
        <>
          No simulation here: this is <code>createFetch</code> on real timers, with your backoff and
          a {time(attemptTimeout)} limit on each attempt. You play the server, and you can change
          your answer while the call waits.
        </>
      }
    >
      <div class="card live">
        <div class="console">
          <div>
            <h3>The endpoint answers</h3>
            <Choice
              label="The endpoint answers"
              options={choices.answer.map((name) => [name, answers[name].title])}
              value={settings.answer}
              choose={(answer) => change({ answer })}
            />
          </div>
          <Slider name="recoverAfter" {...props} />
          <div class="breaker">
            <h3>Circuit breaker</h3>
            <p role="status">
              <b class={`state ${state}`}>{state}</b>
            </p>
            <small>
              Opens after {breakerOptions.consecutiveFailures} failures in a row, and lets one probe
              through about {time(breakerOptions.openFor)} later.
            </small>
          </div>
        </div>
        <div class="log">
          <div class="actions">
            <button
              type="button"
              class="button primary"
              aria-disabled={running}
              onClick={() => running || setCall(startCall(() => latest.current, breaker, redraw))}
            >
              Send a request
            </button>
            <button
              type="button"
              class="button"
              aria-disabled={!running}
              onClick={() => call?.abort()}
            >
              Abort
            </button>
            <span class="verdict" role="status">
              {verdict(call)}
            </span>
          </div>
          {call?.attempts.length ? (
            <Attempts call={call} moving={moving} />
          ) : (
            <p class="empty">
              Each attempt appears here, with how respite classified it and how long it waits.
            </p>
          )}
        </div>
      </div>
    </Section>
  );
}
