import { readFileSync } from 'node:fs';
import { build } from 'astro';
import path from 'pathe';
import { globSync } from 'tinyglobby';
import type { Plugin } from 'vite';
import { fitToPublish } from '../../../markdown/hidden/pictures.ts';
import type { Medium } from '../../../model/book.ts';
import { BUNDLES, type MdxOutput, type MdxOutputs } from '../../../model/runtime.ts';
import { contextOf, type Site } from '../../../model/site.ts';
import { codeError } from '../../../render/faults.ts';
import { bundlesLinked, bundlesNeeded, elementsIn } from '../../../site/links.ts';
import { codeSplitting, diskScript, type Scripts } from '../scripts.ts';
import { compileFaults } from './faults.ts';
import { readOutput, type Run } from './run.ts';
import { chapterRunner } from './runner.ts';
import { enterWorkspace } from './workspace.ts';

/**
 * Runs the chapters that hold code, for each edition and medium. Gives the site with their output,
 * and with their scripts and styles in its runtime. `modules` are the files that were bundled.
 */
export async function runMdx(
  site: Site,
  media: Medium[],
): Promise<{ site: Site; modules: string[] }> {
  const mdx: MdxOutputs = {};
  const found: Scripts = { scripts: {}, imports: {} };
  const linkedOnWeb: string[] = [];
  const runs: Run[] = [];

  for (const edition of site.editions) {
    for (const medium of media) {
      const context = contextOf(site, edition, medium);
      const output: MdxOutput = { chapters: {}, head: [] };
      (mdx[edition.edition.id] ??= {})[medium] = output;
      // One at a time, since Astro links a component's script only once in a page.
      for (const chapter of edition.book.chapters.filter(({ hasCode }) => hasCode)) {
        const finish: Run['finish'] = async (html) => {
          const { head, chapters } = readOutput(await html, [chapter]);
          for (const url of relink({ head, chapters }, context.root)) {
            found.imports[decodeURI(url)] ??= [];
            if (medium === 'web') linkedOnWeb.push(url);
          }
          Object.assign(output, { head, chapters: { ...output.chapters, ...chapters } });
          return '';
        };
        runs.push({ path: `run-${runs.length}`, context, chapters: [chapter], finish });
      }
    }
  }

  const { files, modules } = await buildRuns(site, runs, found);
  const runtime = {
    ...site.runtime,
    scripts: found.scripts,
    files: { ...site.runtime.files, ...files },
    imports: { ...site.runtime.imports, ...found.imports },
  };
  const published = bundlesNeeded([...Object.values(found.scripts), ...linkedOnWeb], runtime);
  if (media.includes('web')) runtime.diskScript = await diskScript(published);
  return { site: { ...site, mdx, runtime }, modules };
}

const FROM_ROOT = new RegExp(`(?<=^|,\\s*)/(?=${BUNDLES}/)`, 'g');

/** Astro links its bundles from the host's root, and has no setting for relative links. Gives them. */
function relink({ head, chapters }: MdxOutput, root: string): string[] {
  const children = [...head, ...Object.values(chapters).flatMap((tree) => tree.children)];
  const elements = elementsIn({ type: 'root', children });
  for (const { properties } of elements) {
    for (const name of ['src', 'href', 'srcSet', 'poster']) {
      const value = properties[name];
      if (typeof value === 'string') properties[name] = value.replace(FROM_ROOT, root);
    }
  }
  return bundlesLinked(elements);
}

async function buildRuns(site: Site, runs: Run[], scripts: Scripts) {
  const cwd = process.cwd();
  const modules = new Set<string>();
  const config = enterWorkspace(
    chapterRunner({ top: '/', site: () => site, runs: () => runs, scripts }),
  );
  const bundling: Plugin = {
    name: 'rollfold:bundling',
    // Preload lists cost every page bytes, and name little that it lacks. Astro overrides the plain setting.
    // A picture that is written into a script or a page would keep its metadata.
    config: () => ({
      build: {
        modulePreload: false,
        assetsInlineLimit: (file) =>
          /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(file) ? false : undefined,
      },
    }),
    configEnvironment: (name) =>
      name === 'client' ? { build: { rolldownOptions: { output: { codeSplitting } } } } : {},
    buildEnd() {
      for (const id of this.getModuleIds()) modules.add(id.replace(/\?.*/, ''));
    },
  };
  try {
    await build({ ...config, vite: { ...config.vite, plugins: [bundling] } });
  } catch (error) {
    const faults = compileFaults(error, site.book);
    throw faults.length > 0 ? codeError(faults) : error;
  } finally {
    process.chdir(cwd);
  }
  const urls = globSync(`${BUNDLES}/**`, { cwd: config.outDir });
  return {
    files: Object.fromEntries(
      urls.map((url) => [url, fitToPublish(url, readFileSync(path.join(config.outDir, url)))]),
    ),
    modules: [...modules].filter((id) => !id.startsWith(path.normalize(config.root))),
  };
}
