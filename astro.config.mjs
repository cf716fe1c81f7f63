// `rollfold build` configures Astro itself. This mounts the bundled book as any Astro site would,
// for `astro check` and for editors.
import { defineConfig } from 'astro/config';
import rollfold from './src/host/node/astro/index.ts';

export default defineConfig({ integrations: [rollfold()] });
