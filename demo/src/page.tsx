import { useEffect, useState } from 'preact/hooks';
import { Cooperation } from './cooperation.js';
import { Explore } from './explore/explore.js';
import { Header } from './header.js';
import { readLink, writeLink } from './link.js';
import { Live } from './live/live.js';
import { Notice } from './notice.js';
import type { Settings } from './settings.js';
import { defaults } from './stories.js';
import { TakeHome } from './take-home.js';
import { Tuner } from './tune/tuner.js';

export function Page() {
  const [{ settings, problem }, setState] = useState(() => readLink(location.hash));
  const change = (changes: Partial<Settings>) =>
    setState((state) => ({ settings: { ...state.settings, ...changes } }));

  useEffect(() => {
    // Unlike hashchange, this also fires for a link that the lagging address still shows.
    addEventListener('popstate', () => setState(readLink(location.hash)));
  }, []);

  useEffect(() => {
    if (settings === defaults) return;
    // Browsers ration history updates, and a dragged slider would use them up.
    const timer = setTimeout(() => history.replaceState(null, '', writeLink(settings)), 150);
    return () => clearTimeout(timer);
  }, [settings]);

  const shared = { settings, change };
  return (
    <>
      <Header />
      <main>
        {problem && <Notice>{problem}, so you are seeing the default settings.</Notice>}
        <Explore {...shared} />
        <Cooperation {...shared} />
        <Tuner {...shared} />
        <Live {...shared} />
        <TakeHome {...shared} />
      </main>
      <footer>
        Every figure here is computed in your browser by respite’s Rust engine, the one that makes
        its decisions in production. Nothing leaves this page.
      </footer>
    </>
  );
}
