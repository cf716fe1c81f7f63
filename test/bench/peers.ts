import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { cachePath } from '../../src/host/node/cache-folder.ts';
import { browserPrograms } from '../../src/host/node/chromium/browser.ts';
import { writeBook } from './book.ts';
import { COMMAND, inTurn, measure } from './measure.ts';
import { pageInView } from './previews.ts';

/** Vivliostyle's command, which is installed once, in the cache folder. */
function vivliostyle() {
  const home = cachePath('bench', 'vivliostyle');
  const program = path.join(home, 'node_modules/.bin/vivliostyle');
  const install = [
    'install',
    '--prefix',
    home,
    '--no-audit',
    '--ignore-scripts',
    '@vivliostyle/cli@11',
  ];
  if (!existsSync(program)) execFileSync('npm', install, { stdio: [0, 2, 2] });
  return program;
}

/** Each makes `out.pdf`, or `pdf`, in the book's folder, from the same Markdown at A5. */
const TOOLS = {
  'pandoc and Typst': {
    program: 'pandoc',
    args: (files) => [
      ...files,
      '--from=gfm',
      '--toc',
      '--pdf-engine=typst',
      '-Vpapersize=a5',
      '-oout.pdf',
    ],
  },
  Vivliostyle: {
    args: () => [
      ...[vivliostyle(), 'build', '--config', 'vivliostyle.config.json', '--timeout', '900'],
      ...['--executable-browser', browserPrograms()[0]],
    ],
  },
  Rollfold: { args: () => [COMMAND, 'build', '--only', 'pdf'], pdf: 'dist/pdf/booklet.pdf' },
};

/** The wait from an edit to a PDF, in Rollfold and in the tools that an author might use instead. */
export async function peers(scratch, { runs, skip }) {
  const tools = Object.entries(TOOLS).filter(([name]) => !skip.includes(name.toLowerCase()));
  const rows = [];
  for (const chapters of [10, 100]) {
    console.error(`Peers, on ${chapters} chapters`);
    const cwd = path.join(scratch, `peers-${chapters}`);
    writeBook(cwd, chapters);
    const files = readdirSync(cwd)
      .filter((name) => name.endsWith('.md'))
      .sort((a, b) => parseInt(a) - parseInt(b));
    const settings = { entry: files, size: 'A5', toc: true, output: 'out.pdf' };
    appendFileSync(path.join(cwd, 'vivliostyle.config.json'), JSON.stringify(settings));

    const pages = new Map();
    async function edit([name, { program, args, pdf = 'out.pdf' }]) {
      appendFileSync(path.join(cwd, files[chapters >> 1]), ' And more.');
      const result = await measure(args(files), { cwd, program });
      pages.set(name, (await PDFDocument.load(readFileSync(path.join(cwd, pdf)))).getPageCount());
      return result;
    }
    // Once untimed, to fill Rollfold's cache.
    await edit(tools.at(-1));
    const results = await inTurn(runs, tools, edit);
    rows.push(...tools.map(([tool], at) => ({ tool, pages: pages.get(tool), ...results[at] })));
    const text = path.join(scratch, `editor-${chapters}`);
    writeBook(text, chapters);
    const wait = await pageInView(text, runs);
    const [seconds, ratio] = [wait, wait / results[0].seconds].map((one) => +one.toFixed(2));
    rows.push({ tool: 'Rollfold’s editor, the page in view', seconds, ratio });
  }
  console.table(rows);
}
