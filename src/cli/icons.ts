import { writeFile } from 'node:fs/promises';
import { toHtml } from 'hast-util-to-html';
import { h, s } from 'hastscript';
import { creditLine } from '../blocks/icons/credit.ts';
import { readIcon } from '../book/icons.ts';
import { artWords } from '../words/art.ts';
import { searchIcons } from '../blocks/icons/search.ts';
import { nodeHost } from '../host/node/index.ts';
import { print, printJson, tell } from './report.ts';

export default async function icons(
  words: string[],
  { json, sheet }: { json?: boolean; sheet?: string },
): Promise<void> {
  const names = searchIcons(words.join(' '), nodeHost.icons.names());
  if (sheet) await writeFile(sheet, contactSheet(names));
  if (json) return printJson(names.map((name) => ({ name })));
  if (names.length === 0)
    return tell('No icon has a name like that. Try a plainer word, in English.');
  print(names);
  if (sheet) return tell(`\nTheir pictures are in ${sheet}.`);
  tell(
    `\nWrite :icon[${names[0]}] or ::art{icon=${names[0]}}. To see them, add --sheet icons.html.`,
  );
}

/** A page of the icons, each over its name. */
function contactSheet(names: string[]): string {
  const figures = names.map((name) =>
    h(
      'figure',
      s('svg', { viewBox: '0 0 512 512' }, s('path', { d: readIcon(name, nodeHost) })),
      h('figcaption', name),
    ),
  );
  const style =
    'body{display:grid;grid-template-columns:repeat(auto-fill,8em);font:14px sans-serif;text-align:center}figure{margin:1em}p{grid-column:1/-1}';
  const head = h('head', h('meta', { charSet: 'utf-8' }), h('title', 'Icons'), h('style', style));
  return `<!doctype html>${toHtml(h('html', { lang: 'en' }, head, h('body', figures, h('p', creditLine(artWords)))))}`;
}
