import { useEffect, useState } from 'preact/hooks';
import { Choice } from './inputs.js';
import { writeLink } from './link.js';
import { codeOf } from './policy.js';
import { Section } from './section.js';
import { jitters, type SettingsProps } from './settings.js';

const tokens = /(\/\/.*|'.*?'|\b(?:import|export|const|from|false|Infinity|[\d.]+)\b)/;

function tokenClass(token: string) {
  if (token.startsWith('//')) return 'comment';
  return /^(import|export|const|from)$/.test(token) ? 'keyword' : 'literal';
}

export function TakeHome({ settings, change }: SettingsProps) {
  const code = codeOf(settings);
  const link = new URL(writeLink(settings), location.href).href;
  const [status, setStatus] = useState('');
  useEffect(() => setStatus(''), [link]);

  async function copy(text: string, what: string) {
    try {
      await navigator.clipboard.writeText(text);
      setStatus(`${what} copied.`);
    } catch {
      setStatus('The browser would not copy it. Select the text and copy it yourself.');
    }
  }

  return (
    <Section
      id="code"
      title="Take it home"
      lead={
        <>
          The policy that you have set, as code. The result has the signature of <code>fetch</code>,
          so it goes wherever <code>fetch</code> does.
        </>
      }
    >
      <div class="card take-home">
        <pre>
          <code>
            {code
              .split(tokens)
              .map((part, index) =>
                index % 2 ? <span class={tokenClass(part)}>{part}</span> : part,
              )}
          </code>
        </pre>
        <div class="share">
          <div>
            <h3>Jitter</h3>
            <Choice
              label="Jitter to use"
              options={jitters.map((name) => [name, name])}
              value={settings.jitter}
              choose={(jitter) => change({ jitter })}
            />
          </div>
          <div>
            <h3>
              <label for="link">Link to this page</label>
            </h3>
            <input
              id="link"
              readOnly
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
            <small>It holds every setting, so whoever opens it sees the same run.</small>
          </div>
          <div class="actions">
            <button type="button" class="button primary" onClick={() => copy(code, 'Code')}>
              Copy code
            </button>
            <button type="button" class="button" onClick={() => copy(link, 'Link')}>
              Copy link
            </button>
            <span role="status">{status}</span>
          </div>
          {!settings.pacer && (
            <p class="advice">
              The pacer is off, which shows what jitter does alone. In production you will probably
              want it.{' '}
              <button type="button" onClick={() => change({ pacer: true })}>
                Turn it on
              </button>
            </p>
          )}
        </div>
      </div>
    </Section>
  );
}
