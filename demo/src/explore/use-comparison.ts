import { useEffect, useRef, useState } from 'preact/hooks';
import type { Settings } from '../settings.js';
import { sharedWorker } from '../start-worker.js';
import { questionOf } from '../stories.js';
import type { Comparison } from '../worker.js';

/** A run that is out of date may finish within this, so that a drag keeps drawing. */
const patience = 250;

/** Runs the four kinds of jitter: one job at a time, and always for the latest settings. */
export function useComparison(settings: Settings) {
  const [result, setResult] = useState<{ key: string; comparison?: Comparison; error?: string }>();
  const [done, setDone] = useState(0);
  const question = questionOf({ ...settings, jitter: 'none' });
  const key = JSON.stringify(question);
  const latest = useRef({ question, key });
  const running = useRef(false);
  latest.current = { question, key };

  async function catchUp() {
    const { jobs, settle } = sharedWorker;
    running.current = true;
    for (let answered: string | undefined; answered !== latest.current.key; ) {
      const { question, key } = latest.current;
      let stopped = false;
      setDone(0);
      const watch = setInterval(() => {
        stopped ||= key !== latest.current.key;
        if (stopped) jobs.stopJitters();
        else jobs.jittersDone().then(setDone);
      }, patience);
      try {
        setResult({ key, comparison: await settle(jobs.compareJitters(question)) });
      } catch (error) {
        if (!stopped) setResult({ key, error: (error as Error).message });
      }
      clearInterval(watch);
      answered = stopped ? undefined : key;
    }
    running.current = false;
  }

  useEffect(() => {
    if (!running.current) catchUp();
  }, [key]);

  return { comparison: result?.comparison, error: result?.error, busy: result?.key !== key, done };
}
