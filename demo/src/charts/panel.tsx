import type { ComponentChildren } from 'preact';
import type { Report } from 'respite/simulate';
import { count, percent } from '../format.js';
import type { Frame } from './frame.js';
import { Timelines } from './timelines.js';

interface Props {
  title: string;
  /** Both are absent until the first run ends. */
  report: Report | undefined;
  frame: Frame | undefined;
  /** The heading. */
  children: ComponentChildren;
}

/** One policy's result: two figures and its timelines. */
export function Panel({ title, report, frame, children }: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls, and this is a chart
    <div class="panel" role="group" aria-label={title}>
      {children}
      <p class="score">
        {report && (
          <>
            <span class={report.successRate < 0.95 ? 'poor' : ''}>
              <b>{percent(report.successRate)}</b> succeed
            </span>
            <span>
              <b>{count(report.wastedRetries)}</b> wasted retries
            </span>
          </>
        )}
      </p>
      {report && frame ? (
        <Timelines title={title} report={report} frame={frame} />
      ) : (
        <div class="timelines" />
      )}
    </div>
  );
}
