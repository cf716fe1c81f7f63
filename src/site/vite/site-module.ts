import type { Plugin } from 'vite';
import type { Site } from '../../model/site.ts';

export const SITE_MODULE = '\0virtual:rollfold/site';
const KEY = 'rollfold.site';

/**
 * Serves `virtual:rollfold/site`. Astro prerenders in this process, so the book is handed over by
 * reference: as source text, a long book's trees would be tens of megabytes for Vite to parse.
 * A cached renderer finds nothing there, and fills the object in itself.
 */
export function siteModule(site: Site): Plugin {
  return {
    name: 'rollfold:site',
    resolveId: { filter: { id: /^virtual:rollfold\/site$/ }, handler: () => SITE_MODULE },
    load: {
      filter: { id: /^\0virtual:rollfold\/site$/ },
      handler() {
        Reflect.set(globalThis, Symbol.for(KEY), site);
        return `export const site = globalThis[Symbol.for('${KEY}')] ?? {};`;
      },
    },
  };
}
