import { existsSync, readdirSync } from 'node:fs';
import { installPath } from '../install.ts';

export const DEFAULT_THEME = 'classic';

export const builtInFolder = (id: string): string => installPath('themes', id);

/** The themes that come with Rollfold, the default first. */
export const builtInThemes = (): string[] => [
  ...new Set([
    DEFAULT_THEME,
    ...readdirSync(installPath('themes'))
      .filter((id) => existsSync(installPath('themes', id, 'theme.yaml')))
      .sort(),
  ]),
];
