import { symlinkSync } from 'node:fs';
import path from 'node:path';
import type { AstroInlineConfig, AstroIntegration } from 'astro';
import { cachePath } from '../cache-folder.ts';
import { dependencyFolder } from '../install.ts';
import { BUNDLES } from '../../../model/runtime.ts';
import { scratchFolder } from '../scratch.ts';

/**
 * Makes an empty Astro project for one run and moves into it, since Astro writes to its root and to
 * the current folder, and neither may be the manuscript.
 */
export function enterWorkspace(
  integration: AstroIntegration,
): AstroInlineConfig & { root: string; outDir: string } {
  const root = scratchFolder(cachePath('work'));
  symlinkSync(dependencyFolder(), path.join(root, 'node_modules'), 'junction');
  process.chdir(root);
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.ASTRO_DISABLE_UPDATE_CHECK = 'true';
  return {
    root,
    configFile: false,
    outDir: path.join(root, 'site'),
    cacheDir: path.join(root, 'cache'),
    logLevel: 'silent',
    integrations: [integration],
    build: { format: 'file', assets: BUNDLES, inlineStylesheets: 'never' },
    devToolbar: { enabled: false },
    vite: {
      cacheDir: path.join(root, 'cache', 'vite'),
      build: { assetsInlineLimit: 0, reportCompressedSize: false },
      experimental: { renderBuiltUrl: (_, { ssr }) => (ssr ? undefined : { relative: true }) },
    },
  };
}
