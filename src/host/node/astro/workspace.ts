import { symlinkSync } from 'node:fs';
import path from 'node:path';
import type { AstroInlineConfig, AstroIntegration } from 'astro';
import { join } from 'pathe';
import { cachePath } from '../cache-folder.ts';
import { dependencyFolder } from '../install.ts';
import { BUNDLES } from '../../../model/runtime.ts';
import { scratchFolder } from '../scratch.ts';

/** `wanted`, or else a folder among the packages: Astro can't reach them from another drive on Windows. */
export function onDriveOf(packages: string, wanted: string): string {
  const driveOf = (folder: string) =>
    path.win32.parse(folder).root.toUpperCase().replaceAll('\\', '/');
  return driveOf(wanted) === driveOf(packages) ? wanted : join(packages, '.cache/rollfold');
}

/**
 * Makes an empty Astro project for one run and moves into it, since Astro writes to its root and to
 * the current folder, and neither may be the manuscript.
 */
export function enterWorkspace(
  integration: AstroIntegration,
): AstroInlineConfig & { root: string; outDir: string } {
  const [packages, wanted] = [dependencyFolder(), cachePath('work')];
  const home = onDriveOf(packages, wanted);
  const root = scratchFolder(home);
  // Among the packages it needs no link, which a memory stick or a network drive would refuse.
  if (home === wanted) symlinkSync(packages, path.join(root, 'node_modules'), 'junction');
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
