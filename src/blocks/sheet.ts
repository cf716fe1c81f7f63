import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { BookTable } from '../model/book.ts';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { findAll } from './parts/elements.ts';
import { arrangeSheet } from './parts/sheet-layout.ts';

/** The generator that a sheet's `from` names, in any chapter. */
export function generatorOf<T extends Pick<BookTable, 'id' | 'anchor' | 'generator'>>(
  from: string,
  tables: T[],
): T | undefined {
  const name = from.replace(/.*#/, '');
  const generators = tables.filter(({ generator }) => generator);
  return (
    generators.find(({ id }) => id === name) ?? generators.find(({ anchor }) => anchor === name)
  );
}

export const holdsSheet = ({ children }: Root): boolean =>
  findAll(children as Element[], /^Sheet$/).length > 0;

/** True of a chapter that is a sheet, with a title and perhaps some words, but no sections besides. */
export function isSheetChapter({ children }: Root): boolean {
  const names = children.flatMap((node) => (node.type === 'element' ? node.tagName : []));
  return names.includes('Sheet') && !names.includes('h2');
}

export const sheet = defineBlock({
  name: 'Sheet',
  guide: {
    title: 'Character sheet',
    summary: 'A sheet that fills its page on paper, and keeps a reader’s characters on the site.',
    group: 'sheets',
    sample: [
      ':::sheet[${Character sheet}]',
      ':field[Name] :field[Trade]',
      '',
      ':stat[${Grip}] :stat[${Wits}] :stat[${Health}]{max}',
      '',
      '::portrait',
      '',
      '::slots[Inventory]{count=8}',
      '',
      ':field[Notes]{lines=6}',
      ':::',
    ],
  },
  props: { title: prose, id: text, from: text },
  label: 'title',
  content: 'blocks',
  idPrefix: 'sheet-',
  unhyphenated: ['sheet-title', 'sheet-label'],
  render: ({ title, id, from }, content) =>
    h(
      '.sheet-block',
      { id, dataSheet: id ?? 'sheet', dataFrom: from },
      title ? h('p.sheet-title', { dataSheetTitle: '' }, title) : [],
      arrangeSheet(content),
    ),
});
