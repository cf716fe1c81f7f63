// Remakes the manual's pictures: `npm run pictures`, or `npm run pictures -- blocks` for one set.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { stringify } from 'yaml';
import { listThemes } from '../../src/book/themes.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { scratchFolder } from '../../src/host/node/scratch.ts';
import { guide } from './guide.ts';
import { checkout, exampleArt, read, readPage } from './pages.ts';
import { GAP, laidOut, pagePicture, saved } from './picture-files.ts';

/** Builds the booklets of a book that is given as its files, and returns the referee's output folder. */
function print(files) {
  const book = path.join(scratchFolder(tmpdir()), 'book');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(book, name)), { recursive: true });
    writeFileSync(path.join(book, name), text);
  }
  return printFolder(book, 'pdf');
}

function printFolder(book, outputs) {
  const out = path.join(scratchFolder(tmpdir()), 'out');
  const flags = ['--only', outputs, '--referee', '--out', out];
  execFileSync(
    process.execPath,
    [path.join(checkout, 'src/cli/main.ts'), 'build', book, ...flags],
    {
      stdio: 'inherit',
    },
  );
  return out;
}

/** One text in every theme: its cover, above its first page. */
async function themes() {
  const ids = listThemes(nodeHost).map(({ id }) => id);
  const out = print({
    'book.yaml': stringify({
      title: 'The Salt Marsh Almanac',
      subtitle: 'Rules and rumours for the drowned parishes',
      editions: ids,
      words: { coverEdition: '{title}' },
      print: { contents: false, index: false },
    }),
    'marsh.md': read('test/manual/marsh.md'),
    ...Object.fromEntries(
      ids.map((id) => [`editions/${id}/edition.yaml`, stringify({ title: id, theme: id })]),
    ),
  });
  const pdfs = ids.map((id, i) => path.join(out, i ? `editions/${id}` : '', 'pdf/booklet.pdf'));
  const pictures = [1, 2].flatMap((page) => pdfs.map((pdf) => pagePicture(pdf, page, 60)));
  const sheet = await laidOut(pictures, ids.length);
  await sheet.jpeg({ quality: 82, mozjpeg: true }).toFile(saved('themes.jpg'));
}

/** Both sides of the pamphlet template's sheet. */
async function formats() {
  const out = printFolder(path.join(checkout, 'templates/pamphlet'), 'zine');
  const sides = [1, 2].map((side) => pagePicture(path.join(out, 'pdf/pamphlet-a4.pdf'), side, 60));
  await (await laidOut(sides, 2)).webp({ quality: 80 }).toFile(saved('pamphlet.webp'));
}

// Each example is a chapter, whose title is unseen and marks its first page.
const MARK = 'EXAMPLE';
const BARE = `
  .chapter > h1, .chapter h1 { color: transparent; font: 1pt var(--font-body); margin: 0; padding: 0; }
  .folio, .running-head { visibility: hidden; }`;

/** Each example of blocks.md as it prints: cut out, or as whole pages where it arranges them. */
async function blocks() {
  const { examples } = readPage('docs/blocks.md');
  const names = Object.keys(examples).filter((name) => name.endsWith('.md'));
  const out = print({
    ...exampleArt,
    ...examples,
    ...Object.fromEntries(names.map((name, i) => [name, `# ${MARK} ${i}\n\n${examples[name]}`])),
    'bare.css': BARE,
    'book.yaml': stringify({
      title: 'Blocks',
      chapters: names,
      style: 'bare.css',
      dropCaps: false,
      print: { trim: '130x140mm', typeSize: 10, contents: false, index: false },
    }),
  });
  const pdf = path.join(out, 'pdf/booklet.pdf');
  const texts = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' }).split('\f');
  const pagesOf = [];
  // The last two are the back cover and what follows its form feed.
  for (const [i, text] of texts.slice(0, -2).entries()) {
    if (text.includes(MARK)) pagesOf.push([]);
    if (text.trim()) pagesOf.at(-1)?.push(i + 1);
  }
  if (pagesOf.length !== names.length) throw new Error('An example has no page of its own.');

  for (const [i, name] of names.entries()) {
    const pages = pagesOf[i];
    const isWhole = pages.length > 1 || examples[name].includes(':::page');
    const pictures = pages.map((page) => pagePicture(pdf, page, isWhole ? 75 : 130));
    const picture = isWhole
      ? await laidOut(pictures, pages.length)
      : sharp(pictures[0])
          .trim()
          .extend({ top: GAP, right: GAP, bottom: GAP, left: GAP, background: 'white' });
    await picture.png({ colours: 48, dither: 0 }).toFile(saved(name.replace(/md$/, 'png')));
  }
}

const asked = process.argv.slice(2);
for (const make of [blocks, themes, formats, guide]) {
  if (asked.length === 0 || asked.includes(make.name)) await make();
}
