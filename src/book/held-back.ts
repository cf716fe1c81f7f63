import path from 'pathe';
import { stemOf } from '../model/chapter-paths.ts';
import type { Draft } from './drafts.ts';

/**
 * The chapters that are not drafts. Those in the folder of a draft are secret if it is, or if it is
 * Hugo's `_index.md`, which holds back its whole section.
 */
export function withoutDrafts(all: Draft[]): Draft[] {
  const closed = all
    .filter(
      ({ file: { data, stem } }) => data.matter?.draft && (data.matter.secret ?? stem === '_index'),
    )
    .map(({ file }) => `${file.stem === '_index' ? path.dirname(file.path) : stemOf(file.path)}/`);
  const kept = all.filter(({ file }) => !file.data.matter?.draft);
  for (const { file } of kept) {
    if (closed.some((folder) => file.path.startsWith(folder)))
      file.data = { ...file.data, matter: { secret: true, ...file.data.matter } };
  }
  return kept;
}
