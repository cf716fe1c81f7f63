import mdx from '@astrojs/mdx';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { installPath } from '../install.ts';
import type { Site } from '../../../model/site.ts';
import { type Scripts, siteScripts } from '../scripts.ts';
import { chapterModules } from './chapter-modules.ts';
import { withChapters } from './compile.ts';
import { outsideRoot } from './insides.ts';
import type { Run } from './run.ts';

/** An `.mdx` file outside any project has no `node_modules` to find these in. */
const ALIASES = {
  'rollfold/engine': 'src/engine/index.ts',
  'rollfold/kit/components': 'components/kit/components.ts',
  'rollfold/kit': 'components/kit/index.ts',
};

interface Options {
  /** The URL path of the book's top folder, with both slashes. */
  top: string;
  site: () => Site;
  runs: () => Run[];
  /**
   * Filled in by a build, before any page is rendered. The site's scripts are bundled with the
   * book's own, so that a page and its tools have one log, one notice and one copy of the engine.
   */
  scripts: Scripts;
}

/** Has Astro compile a book's chapters, and render `runs`. */
export const chapterRunner = ({ top, site, runs, scripts }: Options): AstroIntegration => ({
  name: 'rollfold:runner',
  hooks: {
    'astro:config:setup'({ config, injectRoute, updateConfig }) {
      const entrypoint = installPath('src/host/node/astro/route.astro');
      injectRoute({ pattern: `${top}[...rollfoldPage]`, entrypoint, prerender: true });
      const inClient: Plugin = {
        ...siteScripts(scripts),
        apply: 'build',
        applyToEnvironment: ({ name }) => name === 'client',
      };
      const alias = Object.entries(ALIASES).map(([find, file]) => ({
        find,
        replacement: installPath(file),
      }));
      updateConfig({
        integrations: config.integrations.some(({ name }) => name === '@astrojs/mdx')
          ? []
          : [mdx()],
        markdown: { processor: withChapters(config.markdown.processor, site) },
        vite: {
          plugins: [runsModule(runs), outsideRoot(), chapterModules(site), inClient],
          resolve: { alias },
        },
      });
    },
  },
});

export const RUNS_MODULE = '\0virtual:rollfold/runs';

/** Astro renders in this process, so the route is handed its runs by reference. */
function runsModule(runs: () => Run[]): Plugin {
  const key = 'rollfold.runs';
  return {
    name: 'rollfold:runs',
    resolveId: { filter: { id: /^virtual:rollfold\/runs$/ }, handler: () => RUNS_MODULE },
    load: {
      filter: { id: /^\0virtual:rollfold\/runs$/ },
      handler() {
        Reflect.set(globalThis, Symbol.for(key), runs);
        return `export const runs = globalThis[Symbol.for('${key}')];`;
      },
    },
  };
}
