import type { Plugin } from 'vite';
import { installPath } from '../install.ts';

/** Vite wraps each `import()` in this. Every page has one, so the first file takes it. */
const VITE_HELPER = '\0vite/preload-helper.js';

/**
 * Modules that are wanted together. Left alone, the bundler makes a file of nearly every one, and
 * each costs a request, a list of imports and gzip's overhead. A file also takes in whatever its
 * modules import, unless an earlier one has it.
 */
const FILES = {
  common: [
    'browser/double-tap.ts',
    'browser/log.ts',
    'site/client/arrive.ts',
    'site/client/bubble.ts',
    'site/client/tables.ts',
  ],
  engine: ['engine/table.ts'],
  dice: ['site/client/elements/rollfold-dice.ts'],
  roller: ['site/client/elements/rollfold-roller.ts'],
};

const slashed = (file: string) => file.replaceAll('\\', '/');

export function sharedScripts(): Plugin {
  const groups = Object.entries(FILES).map(([name, modules]) => {
    const ids = [VITE_HELPER, ...modules.map((file) => slashed(installPath(`src/${file}`)))];
    return { name, test: (id: string) => ids.includes(slashed(id)) };
  });
  const build = { rolldownOptions: { output: { codeSplitting: { groups } } } };
  return {
    name: 'rollfold:shared-scripts',
    configEnvironment: (name) => (name === 'client' ? { build } : {}),
  };
}
