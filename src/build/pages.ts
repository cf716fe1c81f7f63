import { build } from 'astro';
import { BookError } from '../model/error.ts';
import type { Medium } from '../model/book.ts';
import { bookIntegration } from '../site/integration.ts';
import type { Site } from '../model/site.ts';
import { compileFaults } from './compile-faults.ts';
import { relativise } from './relativise.ts';
import { enterWorkspace } from './workspace.ts';

export interface Pages {
  /** A scratch folder of HTML, with all that it links to. */
  dir: string;
  /** Every file that went into the bundles. */
  modules: string[];
}

/** Renders the book with Astro. */
export async function renderPages(site: Site, media: Medium[]): Promise<Pages> {
  const cwd = process.cwd();
  const modules = new Set<string>();
  const config = enterWorkspace(bookIntegration({ path: '', media, load: () => site }));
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
    await build({ ...config, vite: { ...config.vite, plugins } });
  } catch (error) {
    const faults = compileFaults(error, site.book);
    throw faults.length > 0 ? new BookError("The book's code could not be built.", faults) : error;
  } finally {
    process.chdir(cwd);
  }
  await relativise(config.outDir);
  return {
    dir: config.outDir,
    modules: [...modules].filter((id) => !id.startsWith(config.root ?? '')),
  };
}
