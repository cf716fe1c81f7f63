/** How the site's scripts are bundled: alone for the runtime, or by Astro with a book's own. */
import { readdirSync } from 'node:fs';
import path from 'pathe';
import { build, type Plugin } from 'rolldown';
import { installPath } from './install.ts';
import { BUNDLES, type Runtime } from '../../model/runtime.ts';

const source = (file: string) => path.normalize(installPath('src', file));

/** Source files, by their names in `Runtime.scripts`. `elements/NAME.ts` is the script of `<NAME>`. */
export function scriptSources(): [name: string, file: string][] {
  const elements = readdirSync(source('site/client/elements')).map((file) => `elements/${file}`);
  return ['page.ts', ...elements].map((file) => [
    path.basename(file, '.ts'),
    source(`site/client/${file}`),
  ]);
}

/**
 * Modules that are wanted together. Left alone, the bundler makes a file of nearly every one, and
 * each costs a request, a list of imports and gzip's overhead. A file also takes in whatever its
 * modules import, unless an earlier one has it. The first takes the bundler's own helpers.
 */
const TOGETHER = {
  common: [
    'browser/double-tap.ts',
    'browser/log.ts',
    'site/client/arrive.ts',
    'site/client/bubble.ts',
    'site/client/tables.ts',
  ],
  engine: ['engine/table.ts'],
  dice: ['site/client/elements/rollfold-dice.ts'],
  roller: ['site/client/elements/rollfold-roller.ts'],
};

export const codeSplitting = {
  groups: Object.entries(TOGETHER).map(([name, files]) => {
    const ids = files.map(source);
    return {
      name,
      test: (id: string) => id.startsWith('\0vite') || ids.includes(path.normalize(id)),
    };
  }),
};

export type Scripts = Pick<Runtime, 'scripts' | 'imports'>;

/** Adds the site's scripts to a bundle, and fills `found` in with what became of them. */
export function siteScripts(
  found: Scripts,
): Pick<Plugin, 'name' | 'buildStart' | 'generateBundle'> {
  const references = new Map<string, string>();
  return {
    name: 'rollfold:site-scripts',
    buildStart() {
      for (const [name, id] of scriptSources()) {
        references.set(name, this.emitFile({ type: 'chunk', id, name, preserveSignature: false }));
      }
    },
    generateBundle(_, bundle) {
      for (const [name, reference] of references) found.scripts[name] = this.getFileName(reference);
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk')
          found.imports[file.fileName] = [...file.imports, ...file.dynamicImports];
      }
    },
  };
}

/** Joins the modules among `files` in one plain script, which runs those that the page names. */
export async function diskScript(files: [url: string, content: Uint8Array][]): Promise<string> {
  const modules = new Map(
    files
      .filter(([url]) => url.endsWith('.js'))
      .map(([url, bytes]) => [path.basename(url), new TextDecoder().decode(bytes)]),
  );
  const loaders = [...modules.keys()]
    .sort()
    .map((name) => JSON.stringify(name))
    .map((name) => `${name}: () => import(${name})`);
  modules.set(
    'entry',
    `const modules = { ${loaders.join()} };
    for (const { src } of document.querySelectorAll('script[type=module][src]')) {
      await modules[decodeURIComponent(src.split('/').pop())]?.().catch(reportError);
    }`,
  );
  const { output } = await build({
    input: 'entry',
    plugins: [
      {
        name: 'rollfold:from-memory',
        resolveId: (id) => (modules.has(path.basename(id)) ? path.basename(id) : false),
        load: (id) => modules.get(id),
      },
    ],
    tsconfig: false,
    transform: { define: { 'import.meta': 'IMPORT_META' } },
    output: { codeSplitting: false, strictExecutionOrder: true, minify: true },
    write: false,
  });
  // Within a function that can `await`, as a module can.
  const meta = `{url:new URL('${BUNDLES}/',document.currentScript.src).href}`;
  return `(async IMPORT_META=>{'use strict';${output[0].code}})(${meta})`;
}
