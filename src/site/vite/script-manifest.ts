import type { Plugin } from 'vite';

export const SCRIPT_MANIFEST = 'script-manifest.json';

/** Has Vite write down which script imports which. Astro overrides the plain setting. */
export const scriptManifest = (): Plugin => ({
  name: 'rollfold:script-manifest',
  configEnvironment: (name) => (name === 'client' ? { build: { manifest: SCRIPT_MANIFEST } } : {}),
});
