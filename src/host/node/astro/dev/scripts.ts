import type { Plugin } from 'vite';
import { scriptSources } from '../../scripts.ts';

const PREFIX = 'rollfold:script/';

/** Where the development server has one of the site's scripts. */
export const devScriptUrl = (name: string): string => `/@id/${PREFIX}${name}.js`;

/**
 * Serves each script as a module that imports it. Vite adds a version to an import from
 * `node_modules`, so an installed script that a page named directly would be run twice.
 */
export function devScripts(): Plugin {
  const files = new Map(scriptSources().map(([name, file]) => [`${PREFIX}${name}.js`, file]));
  return {
    name: 'rollfold:dev-scripts',
    apply: 'serve',
    resolveId: (id) => (files.has(id) ? id : undefined),
    load: (id) => (files.has(id) ? `import ${JSON.stringify(files.get(id))};` : undefined),
  };
}
