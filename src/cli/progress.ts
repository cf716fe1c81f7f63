import spinner from 'yocto-spinner';
import type { Progress } from '../build/plan.ts';
import { tell } from './report.ts';

/** In a log, a step that only counts upward is repeated no more often than this many milliseconds. */
const LOG_INTERVAL = 5000;

/** Runs long work under a spinner on a terminal, and with a line for each step elsewhere. */
export async function withProgress<Result>(
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(logSteps());
  const status = spinner({ handleSignals: false }).start();
  const stop = () => void status.stop();
  process.once('exit', stop);
  return work((text) => (status.text = text)).finally(stop);
}

function logSteps(): Progress {
  const told = new Map<string, number>();
  return (text) => {
    const step = text.replace(/\d+/g, '');
    if (Date.now() - (told.get(step) ?? 0) < LOG_INTERVAL) return;
    told.set(step, Date.now());
    tell(`${text}…`);
  };
}
