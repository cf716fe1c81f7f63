import type { Host } from '../model/host.ts';

export const DEFAULT_THEME = 'classic';

/** The themes that come with Rollfold, the default first. */
export function builtInThemes(host: Host): string[] {
  const files = host.open('themes')?.files ?? [];
  const ids = files.flatMap((name) => /^([^/]+)\/theme\.yaml$/.exec(name)?.[1] ?? []);
  return [...new Set([DEFAULT_THEME, ...ids])];
}
