import { locale } from './translation.ts';

const format = (options: Intl.DateTimeFormatOptions) => (time: number) =>
  new Date(time).toLocaleString(locale(), options);

export const timeOfDay = format({ timeStyle: 'short' });
export const dayOf = format({ dateStyle: 'full' });
export const dateAndTime = format({ dateStyle: 'medium', timeStyle: 'short' });

const SECONDS_IN = { year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 };

/** "3 hours ago", "yesterday" or "now". */
export function ago(time: number): string {
  const seconds = (Date.now() - time) / 1000;
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds >= size) ?? [];
  return new Intl.RelativeTimeFormat(locale(), { numeric: 'auto' }).format(
    size ? -Math.floor(seconds / size) : 0,
    (unit ?? 'second') as Intl.RelativeTimeFormatUnit,
  );
}

export function fileSize(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', 1e3] : ['megabyte', 1e6];
  const digits = { maximumSignificantDigits: bytes / size < 100 ? 2 : 3 };
  return (bytes / size).toLocaleString(locale(), { style: 'unit', unit, ...digits });
}
