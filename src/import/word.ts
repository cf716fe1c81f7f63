import type { Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import mammoth from 'mammoth';
import type * as xast from 'xast';
import { contentName } from '../model/digest.ts';
import type { PictureCodec } from '../model/host.ts';
import { applyCrops } from './crops.ts';
import { settleHeadings } from './headings.ts';
import { dropHidden } from './hidden.ts';
import { countLists } from './numbering.ts';
import { notWord, Package } from './package.ts';
import { type Note, prepare, quote } from './prepare.ts';
import { markUnseenInk } from './unseen-ink.ts';
import { all, wordsOf } from './xml.ts';

export interface WordDocument {
  tree: Root;
  /** By their paths in the book. */
  pictures: Map<string, Uint8Array>;
  title: string;
  author: string;
  language: string | undefined;
}

const styles = (names: string[], html: string) =>
  names.map((name) => `p[style-name='${name}'] => ${html}`);

const styleMap = [
  ...styles(['Title'], 'p.title:fresh'),
  ...styles(['Subtitle'], 'p.subtitle:fresh'),
  ...styles(['Author'], 'p.author:fresh'),
  ...styles(['Caption', 'Image Caption', 'Table Caption'], 'p.caption:fresh'),
  ...styles(['Quote', 'Intense Quote', 'Block Text', 'Quotations'], 'blockquote > p:fresh'),
  ...styles(['Source Code', 'HTML Preformatted', 'Preformatted Text'], "pre:separator('\\n')"),
  ...styles(['Read Aloud', 'Read-Aloud', 'Boxed Text'], 'aside.read-aloud > p:fresh'),
  ...styles(['Secret'], 'aside.secret > p:fresh'),
  ...styles(['Sidebar'], 'aside > p:fresh'),
  "p[style-name^='toc'] => nav > p:fresh",
  "p[style-name^='Contents '] => nav > p:fresh",
  "r[style-name='Emphasis'] => em",
  "r[style-name='Intense Emphasis'] => em",
  "r[style-name='Verbatim Char'] => code",
  'u => u',
  'comment-reference => sup',
];

/** Reads a .docx as HTML, with its pictures and what it says of itself. */
export async function readWord(
  bytes: Uint8Array,
  codec: PictureCodec,
  note: Note,
): Promise<WordDocument> {
  const parts = new Package(bytes);
  const [document] = parts.trees(/^word\/document\d*\.xml$/);
  if (!document) throw notWord();
  const [styleSheet] = parts.trees(/^word\/styles\d*\.xml$/);
  for (const name of parts.names(/^word\/(document\d*|(foot|end)notes)\.xml$/)) {
    const part = parts.tree(name);
    if (!part) continue;
    dropHidden(part, styleSheet, note);
    markUnseenInk(part, styleSheet, note);
    await applyCrops(parts, name, part, codec, note);
    prepare(part, note);
  }
  settleHeadings(document, styleSheet, note);
  countLists(document, parts.trees(/^word\/numbering\d*\.xml$/)[0], styleSheet);
  for (const words of parts.trees(/^word\/(head|foot)er\d*\.xml$/).map((part) => wordsOf(part))) {
    if (/\p{L}/u.test(words))
      note(`The header or footer ${quote(words)} was left out: pages get their own.`);
  }

  const pictures = new Map<string, Uint8Array>();
  const paths = new Map<string, string>();
  const convertImage = mammoth.images.imgElement(async (image) => {
    const content = new Uint8Array(await image.readAsArrayBuffer());
    const digest = contentName(content);
    const kind =
      /^image\/(?:x-)?([a-z]+)/.exec(image.contentType)?.[1]?.replace('jpeg', 'jpg') ?? 'bin';
    const src = paths.get(digest) ?? `pictures/picture-${paths.size + 1}.${kind}`;
    paths.set(digest, src);
    pictures.set(src, content);
    if (!/^(png|jpg|gif|svg|tiff|webp)$/.test(kind))
      note(`${src} is of a kind that can't be shown. Save it as PNG or SVG.`);
    return { src };
  });

  const options = { styleMap, convertImage, includeEmbeddedStyleMap: false };
  // Mammoth reads the first in a browser and the second in Node, and takes plain bytes for either.
  const packed = parts.pack();
  const input = { arrayBuffer: packed.buffer as ArrayBuffer, buffer: packed };
  const { value, messages } = await mammoth.convertToHtml(input, options).catch(() => {
    throw notWord();
  });
  for (const { type, message } of messages) {
    if (type === 'error')
      note(`A picture was left out: ${message}. Add it to the folder yourself.`);
    else if (/^An unrecognised element.* (v:|o:OLE|w:control)/.test(message)) {
      note('Drawn shapes and embedded objects were left out. Save any that matter as pictures.');
    } else if (message.startsWith('A w:sym')) note('A character of a symbol font was left out.');
  }

  const [core] = parts.trees(/^docProps\/core\.xml$/);
  return {
    tree: fromHtml(value, { fragment: true }),
    pictures,
    title: wordsOf(core, 'dc:title'),
    author: wordsOf(core, 'dc:creator'),
    language: languageOf(document, styleSheet),
  };
}

/** The language that most of the text is marked with. */
function languageOf(document: xast.Root, styleSheet?: xast.Root): string | undefined {
  const marked = (node?: xast.Element) => all(node, 'w:lang')[0]?.attributes['w:val'];
  const usual = marked(all(styleSheet, 'w:docDefaults')[0]);
  const shares = new Map<string, number>();
  for (const run of all(document, 'w:r')) {
    const tag = marked(run) ?? usual ?? '';
    shares.set(tag, (shares.get(tag) ?? 0) + wordsOf(run).length);
  }
  const [[tag = ''] = []] = [...shares].sort((a, b) => b[1] - a[1]);
  return /^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag) ? tag : undefined;
}
