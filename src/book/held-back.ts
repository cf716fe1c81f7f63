import path from 'pathe';
import { chapterExtension, stemOf } from '../model/chapter-paths.ts';
import type { Draft } from './drafts.ts';
import { isNamedForFolder } from './names.ts';

/** The folder whose chapters belong under this one. */
const folderUnder = (file: string) =>
  `${isNamedForFolder(file) ? path.dirname(file) : stemOf(file)}/`;

/** The files that are not among `names`, though some of those belong under them. */
export const headsLeftOut = (files: string[], names: string[]): string[] =>
  files
    .filter((file) => chapterExtension.test(file) && !names.includes(file))
    .filter((file) => {
      const folder = folderUnder(file);
      return names.some((name) => name.startsWith(folder));
    });

/**
 * The chapters among `names` that are not drafts. Those in the folder of one that is a draft, or is
 * left out, are secret if it is, or if it is Hugo's `_index.md`, which holds back its whole section.
 */
export function withoutDrafts(all: Draft[], names: string[]): Draft[] {
  const isKept = ({ file }: Draft) => names.includes(file.path) && !file.data.matter?.draft;
  const closed = all
    .filter((draft) => !isKept(draft))
    .filter(
      ({ file: { data, stem } }) =>
        data.matter?.secret ?? (data.matter?.draft && stem === '_index'),
    )
    .map(({ file }) => folderUnder(file.path));
  const kept = all.filter(isKept);
  for (const { file } of kept) {
    if (closed.some((folder) => file.path.startsWith(folder)))
      file.data = { ...file.data, matter: { secret: true, ...file.data.matter } };
  }
  return kept;
}
