import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { bundle } from 'lightningcss';
import path from 'pathe';
import { build, type BuildOptions, type OutputOptions, type Plugin } from 'rolldown';
import { globSync } from 'tinyglobby';
import { BUNDLES, type OwnCss, type Runtime } from '../../model/runtime.ts';
import { installPath } from './install.ts';
import { codeSplitting, diskScript, siteScripts } from './scripts.ts';

const read = (file: string) => readFileSync(installPath(file), 'utf8');

/** Paged.js parses CSS and never validates it, yet half its weight is the grammar for doing so. */
const withoutCssGrammar: Plugin = {
  name: 'rollfold:without-css-grammar',
  load: {
    filter: { id: /css-tree[\\/]data[\\/]index\.js$/ },
    handler: () => 'module.exports = {};',
  },
};

/** Makes the scripts and styles that every book's pages share. */
export async function bundleRuntime(): Promise<Runtime> {
  const found: Pick<Runtime, 'files' | 'scripts' | 'imports'> = {
    files: {},
    scripts: {},
    imports: {},
  };

  const names = `${BUNDLES}/[name].[hash].js`;
  const output = { codeSplitting, entryFileNames: names, chunkFileNames: names };
  for (const { fileName, code } of await compile({ plugins: [siteScripts(found)] }, output)) {
    found.files[fileName] = new TextEncoder().encode(code);
  }
  const joined = await diskScript(Object.entries(found.files));

  const add = (name: string, content: Uint8Array) => {
    const url = `${BUNDLES}/${name.replace('.', `.${hash('sha256', content).slice(0, 8)}.`)}`;
    found.files[url] = content;
    found.imports[url] = [];
    return url;
  };
  const script = async (file: string, format: 'iife' | 'es') =>
    (
      await compile(
        { input: installPath(file), plugins: [withoutCssGrammar] },
        { format, codeSplitting: false },
      )
    )[0]?.code ?? '';
  const styles = (name: string, file: string) =>
    add(name, bundle({ filename: installPath(file), minify: true }).code);

  for (const file of globSync('**', { cwd: installPath('public'), dot: true })) {
    found.files[file] = readFileSync(installPath('public', file));
  }
  return {
    ...found,
    printScript: add('print.js', Buffer.from(await script('print/pages/main.ts', 'es'))),
    styles: {
      site: styles('site.css', 'src/site/styles/index.css'),
      printIt: styles('print-it.css', 'src/site/print-it/index.css'),
      print: styles('print.css', 'print/styles/index.css'),
    },
    diskScript: joined,
    worker: await script('src/site/offline/worker.ts', 'iife'),
    ownCss: { web: ownCss('web'), print: ownCss('print') },
    epubCss: read('src/export/epub/style.css'),
  };
}

async function compile(options: BuildOptions, output: OutputOptions) {
  const result = await build({
    input: [],
    ...options,
    tsconfig: false,
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { ...output, minify: true, comments: false },
    write: false,
  });
  return result.output.filter((file) => file.type === 'chunk');
}

function ownCss(medium: 'web' | 'print'): OwnCss {
  // A folder's `NAME.css`, and then its `NAME.web.css` or `NAME.print.css`.
  const sheetsIn = (folder: string) => {
    const all = globSync('**/*.css', { cwd: installPath(folder) }).sort();
    const forMedium = (wanted?: string) =>
      all.filter((name) => /\.(web|print)\.css$/.exec(name)?.[1] === wanted);
    return [...forMedium(), ...forMedium(medium)]
      .map((name) => read(path.join(folder, name)))
      .join('')
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ');
  };
  return {
    layout: sheetsIn('src/theme/styles/layout'),
    blocks: sheetsIn('src/blocks'),
    fitting: sheetsIn('src/theme/styles/fitting'),
    unlayered: sheetsIn('src/theme/styles/unlayered'),
  };
}
