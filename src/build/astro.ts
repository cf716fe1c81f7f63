import { type AstroIntegration, build } from 'astro';
import type { Medium } from '../model/book.ts';
import { BookError } from '../model/error.ts';
import type { Site } from '../model/site.ts';
import { bookIntegration } from '../site/integration.ts';
import { compileFaults } from './compile-faults.ts';
import { enterWorkspace } from './workspace.ts';

/** Runs Astro's build in a scratch project, `root`. `modules` are the files that it bundled. */
export async function runAstro(
  site: Site,
  media: Medium[],
  adapter?: AstroIntegration,
): Promise<{ root: string; dir: string; modules: string[] }> {
  const cwd = process.cwd();
  const modules = new Set<string>();
  const config = enterWorkspace(bookIntegration({ path: '', media, load: () => site }));
  const { root = '', outDir } = config;
  const plugins = [
    {
      name: 'rollfold:inputs',
      buildEnd(this: { getModuleIds(): Iterable<string> }) {
        for (const id of this.getModuleIds()) modules.add(id.replace(/\?.*/, ''));
      },
    },
    // Preload lists cost every page bytes, and name little that it lacks. Astro overrides the plain setting.
    { name: 'rollfold:no-preload', config: () => ({ build: { modulePreload: false } }) },
  ];
  try {
    await build({ ...config, adapter, vite: { ...config.vite, plugins } });
  } catch (error) {
    const faults = compileFaults(error, site.book);
    throw faults.length > 0 ? new BookError("The book's code could not be built.", faults) : error;
  } finally {
    process.chdir(cwd);
  }
  return { root, dir: outDir, modules: [...modules].filter((id) => !id.startsWith(root)) };
}
