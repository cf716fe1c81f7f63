import path from 'pathe';
import type { Element } from 'hast';
import type { VFile } from 'vfile';
import { refuse, suggest } from '../markdown/report.ts';
import { checkPlainText } from '../markdown/hidden/slips.ts';
import type { Page } from '../tables/found.ts';
import { tableFromSheet } from '../tables/spreadsheet/index.ts';
import type { Source } from '../model/source.ts';
import { eachElement } from '../model/walk.ts';
import { readText } from './files.ts';

const SHEET = /\.(csv|tsv|txt)$/i;

/** Puts the table of each `::roller{src=…}` inside it. Gives the files that were read, by name. */
export function readSpreadsheets(pages: Page[], source: Source): Map<string, VFile> {
  const sheets = new Map<string, VFile>();
  for (const { tree, file } of pages) {
    eachElement(tree, (node) => {
      if (node.tagName !== 'Roller' || node.properties.src === undefined) return;
      const name = locate(node, file, source);
      const sheet = name === undefined ? undefined : readText(source, name);
      const table = sheet?.messages.length === 0 && tableFromSheet(sheet, node, file);
      if (sheet) sheets.set(sheet.path, sheet);
      if (table) node.children.push(table);
      else node.properties.off = true;
      delete node.properties.src;
    });
  }
  const advice = 'Put `:::secret` round the whole roller, or write the table in Markdown.';
  for (const sheet of sheets.values()) checkPlainText(sheet, 'A spreadsheet', advice);
  return sheets;
}

/** Beside the chapter, or else from the top of the book. */
function locate(roller: Element, chapter: VFile, source: Source): string | undefined {
  const src = String(roller.properties.src).replaceAll('\\', '/');
  const fail = (reason: string) => void refuse(chapter, 'table-file', roller, reason);
  if (!SHEET.test(src)) {
    return fail(
      `\`${src}\` is not a \`.csv\` or \`.tsv\` file. Save the sheet as CSV UTF-8, and name that.`,
    );
  }
  const folders = src.startsWith('/') ? ['.'] : [path.dirname(chapter.path), '.'];
  const names = folders.map((folder) => path.join(folder, src));
  const found = names.find((name) => !source.faultOf(name));
  if (found) return found;
  if (source.faultOf(names[0] ?? '') === 'outside') {
    return fail(`\`${src}\` is outside the book's folder, so it is not read. Move it in.`);
  }
  const hint = suggest(
    src,
    source.files.filter((name) => SHEET.test(name)),
  );
  return fail(`There is no file \`${src}\`.${hint || ' Put it beside this chapter.'}`);
}
