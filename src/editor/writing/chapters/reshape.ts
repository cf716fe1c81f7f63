import { batch } from '@preact/signals';
import { BookError } from '../../../model/error.ts';
import { pipeline } from '../../pipeline/index.ts';
import type { Changes } from '../../state/files.ts';
import type { Manuscript } from '../../state/manuscript.ts';
import type { BookFiles } from './edits.ts';
import { hasSecretsByPlace, keepingSecrets } from './keep-secrets.ts';

/** The one way to add, move, rename or delete a chapter, so that none of them publishes another. */
export async function reshape<Plan extends { changes: Changes }>(
  manuscript: Manuscript,
  planFor: (open: BookFiles) => Plan,
  apply: (plan: Plan, open: BookFiles) => void,
): Promise<void> {
  const [files, book] = [manuscript.files.peek(), manuscript.book.peek()];
  if (!book) throw new BookError('The book has not loaded.');
  const open = { files, book };
  const plan = planFor(open);
  const changes = hasSecretsByPlace(book)
    ? await keepingSecrets(open, plan.changes, (each) => pipeline.publicAfter(each))
    : plan.changes;
  // What was typed in the meantime would be written over.
  if (manuscript.files.peek() !== files) return reshape(manuscript, planFor, apply);
  batch(() => apply({ ...plan, changes }, open));
}
