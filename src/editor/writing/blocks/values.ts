import { pathFrom } from '../../state/addresses.ts';
import { isPicture } from '../../state/files.ts';
import { targetsIn } from '../links/targets.ts';
import type { OpenFile } from '../text/open-file.ts';
import { blockNamed } from './catalogue.ts';

export interface Value {
  value: string;
  /** What it is, where the value alone doesn't say. */
  title?: string;
}

const plain = (values: string[]): Value[] => values.map((value) => ({ value }));

export const filesFrom = (
  { manuscript, file }: OpenFile,
  isWanted: (name: string) => boolean,
): string[] =>
  [...manuscript.files.peek().keys()]
    .filter(isWanted)
    .sort()
    .map((name) => pathFrom(file, name));

/** The values that suit a block's prop: its own choices, or things that this book has. */
export function valuesFor(open: OpenFile, block: string, prop: string): Value[] {
  const { choices = [] } = blockNamed(block)?.props.find(({ name }) => name === prop) ?? {};
  if (choices.length > 0) return plain(choices);
  const book = open.manuscript.book.peek();
  const tables = book?.tables ?? [];
  switch (`${block}.${prop}`) {
    case 'aside.kind':
      return plain(['note', 'tip', 'warning', 'example']);
    case 'roller.src':
      return plain(filesFrom(open, (name) => /\.[ct]sv$/i.test(name)));
    case 'roller.table':
      return tables.map(({ id, title }) => ({ value: id, title }));
    case 'sheet.from':
      return tables
        .filter(({ generator }) => generator)
        .map(({ id, title }) => ({ value: id, title }));
    case 'edition.id':
      return plain(book?.editions.map(({ id }) => id) ?? []);
    case 'catalogue.chapter':
      return book?.chapters.map(({ slug, title }) => ({ value: slug, title })) ?? [];
  }
  if (block === 'include')
    return targetsIn(book, open.file).map(({ address, title }) => ({ value: address, title }));
  if (/^(src|background|back)$/.test(prop)) return plain(filesFrom(open, isPicture));
  return /^(dice|roll)$/.test(prop)
    ? plain(['d6', '2d6', '3d6', 'd8', 'd10', 'd12', 'd20', 'd66', 'd100'])
    : [];
}
