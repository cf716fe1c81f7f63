import type { BuildHost } from '../../build/host.ts';
import { chromiumPrinter } from './chromium/index.ts';
import { nodeHost } from './index.ts';
import { loadRuntime } from './runtime.ts';

/** The host for a build. `onRead` hears of each module that a book's code uses. Close its printer. */
export const buildHost = (onRead: (file: string) => void = () => {}) =>
  ({
    ...nodeHost,
    runtime: loadRuntime,
    printer: chromiumPrinter(),
    async runMdx(plain, media) {
      // Astro takes longer to load than all the rest.
      const { runMdx } = await import('./astro/run-mdx.ts');
      const { site, modules } = await runMdx(plain, media);
      modules.forEach(onRead);
      return site;
    },
  }) satisfies BuildHost;
