import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folder } from '../support/book.ts';
import { drop, useEditor, WITHOUT_PREVIEWS } from '../support/editor.ts';

const open = useEditor(WITHOUT_PREVIEWS);

const SITES = [
  {
    name: 'MkDocs',
    files: {
      'mkdocs.yml':
        'site_name: Sal\ndocs_dir: content\ntheme: { language: pt-BR }\nexclude_docs: c.md\nnav: [b.md, a.md]',
      'README.md': '# Repo',
      'content/a.md': '# A',
      'content/b.md': '# B',
      'content/c.md': '# C',
    },
    book: { title: 'Sal', language: 'pt-BR', chapters: ['B', 'A'] },
  },
  {
    name: 'Jekyll',
    files: {
      '_config.yml': 'title: Moor\nlang: de\nexclude: [c.md]',
      'a.md': '---\ntitle: A\nnav_order: 2\n---\n',
      'b.md': '---\ntitle: B\nnav_order: 1\n---\n',
      'c.md': '# C',
    },
    book: { title: 'Moor', language: 'de', chapters: ['B', 'A'] },
  },
  {
    name: 'GitBook',
    files: {
      '.gitbook.yaml': 'root: rules',
      'book.json': '{ "title": "沼", "language": "ja" }',
      'rules/SUMMARY.md': '- [B](README.md)\n- [A](規則.md)',
      'rules/README.md': '# B',
      'rules/規則.md': '# A\n\n![Eel](.gitbook/assets/eel.svg)',
      'rules/.gitbook/assets/eel.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>',
      'rules/c.md': '# C',
    },
    book: { title: '沼', language: 'ja', chapters: ['B', 'A'] },
  },
];

const under = (top, files, as = (text) => text) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${top}/${name}`, as(text)]));

/** A page can't make up a drop that holds a folder, so the browser is asked to. */
async function dropFolder(page, files) {
  const data = {
    items: [],
    files: [path.join(folder(under('site', files)), 'site')],
    dragOperationsMask: 1,
  };
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 700, y: 20, data });
}

const dropZip = (page, files) =>
  drop(page, { 'site.zip': zipSync(under('site-main', files, strToU8)) });

const bookIn = (page) =>
  page.evaluate(() => {
    const { book, messages } = globalThis.rollfold.manuscript?.loaded.value ?? {};
    return {
      title: book?.title,
      language: book?.settings.language,
      chapters: book?.chapters.map(({ title }) => title),
      missing: messages?.filter(({ rule }) => rule.startsWith('missing')),
    };
  });

test.each([
  ['folder', dropFolder],
  ['zip', dropZip],
])(
  "another tool's site keeps its title, language, order and exclusions, as a %s",
  async (_, give) => {
    const page = await open({ 'a.md': '# A' });
    for (const { name, files, book } of SITES) {
      await give(page, files);
      await expect
        .poll(() => bookIn(page), { message: name, timeout: 60_000 })
        .toEqual({ ...book, missing: [] });
    }
  },
);
