import type { Story } from '../stories.js';
import { cross, dot, tick } from './marks.js';

export function Legend({ story }: { story: Story }) {
  const entries = [
    ['served', dot(8, 7), 'served'],
    ['refused', tick(8, 7, 5), story.refused],
    ['failed', tick(8, 7, 5), story.failed],
    ['gave-up', cross(8, 7, 3.5), 'gave up'],
    ['held', 'M0,7h16', 'held by the pacer'],
    ['capacity', 'M0,7h16', story.sliders.includes('capacity') && 'capacity'],
    ['outage', 'M1,0h14v14h-14z', story.sliders.includes('outage') && 'outage'],
  ] as const;
  return (
    <div class="legend">
      <ul>
        {entries.map(
          ([name, path, words]) =>
            words && (
              <li key={name}>
                <svg class="marks" width="16" height="14" aria-hidden="true">
                  <path class={name} d={path} />
                </svg>
                {words}
              </li>
            ),
        )}
      </ul>
      <p>
        A row is a sampled client, a mark an attempt. Bars are total load, on a square-root scale.
      </p>
    </div>
  );
}
