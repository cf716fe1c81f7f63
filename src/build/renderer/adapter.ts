import type { AstroIntegration } from 'astro';
import { installPath } from '../../install.ts';

/** Has Astro build `server/entry.mjs`, which renders any book, in place of one book's pages. */
export const rendererAdapter = (): AstroIntegration => ({
  name: 'rollfold:renderer',
  hooks: {
    'astro:config:setup'({ addMiddleware, updateConfig }) {
      updateConfig({ output: 'server' });
      addMiddleware({ order: 'pre', entrypoint: installPath('src/build/renderer/middleware.ts') });
    },
    'astro:route:setup'({ route }) {
      route.prerender = false;
    },
    'astro:config:done'({ setAdapter }) {
      setAdapter({
        name: 'rollfold:renderer',
        entrypointResolution: 'auto',
        serverEntrypoint: installPath('src/build/renderer/entry.ts'),
        supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
      });
    },
  },
});
