import { storedValue } from './stored-value.ts';

export interface LogEntry {
  /** Milliseconds since 1970. */
  time: number;
  /** The table, tool or dice that was rolled. */
  title: string;
  text: string;
  /** A page and fragment, relative to an edition's folder, that replay the roll. */
  link?: string;
}

/** Older rolls are dropped, which keeps the log far below a browser's storage quota. */
const LOG_LENGTH = 1000;

function isEntry(entry: Partial<Record<keyof LogEntry, unknown>>): boolean {
  return (
    typeof entry.time === 'number' &&
    !isNaN(+new Date(entry.time)) &&
    typeof entry.title === 'string' &&
    typeof entry.text === 'string' &&
    typeof (entry.link ?? '') === 'string'
  );
}

/** Oldest first. */
export const log = storedValue<LogEntry[]>(
  {
    name: 'log',
    version: 1,
    parse: (data) =>
      Array.isArray(data) && data.every(isEntry) ? (data as LogEntry[]) : undefined,
  },
  [],
);

export function record(entry: Omit<LogEntry, 'time'>): void {
  log.set([...log.get(), { time: Date.now(), ...entry }].slice(-LOG_LENGTH));
}
