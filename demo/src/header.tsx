import { jumpTo } from './section.js';

const sections = { pacer: 'Pacer', tune: 'Tune', live: 'Live', code: 'Code' };

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
}

export function Header() {
  return (
    <header class="masthead">
      <span class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        respite
        <small>Retries that cooperate, for browsers and servers</small>
      </span>
      <nav aria-label="Sections">
        {Object.entries(sections).map(([id, title]) => (
          <button key={id} type="button" onClick={() => jumpTo(id)}>
            {title}
          </button>
        ))}
      </nav>
      <button type="button" class="theme" aria-label="Switch light and dark" onClick={switchTheme}>
        <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
          <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
          <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}
