import { slugify } from '../../book/names.ts';
import type { Manuscript } from '../state/manuscript.ts';
import type { Copy } from './make.ts';

/** A download's name. The referee's says so, lest it be the one that is uploaded. */
export function fileName({ book }: Manuscript, { referee }: Copy, file: string): string {
  const stem = slugify(book.peek()?.title ?? '') || 'book';
  const own = file.replace(/^.*\//, '').replace(/^book(?=\.)/, '');
  return [stem, referee && 'referee', own].filter(Boolean).join('-').replace('-.', '.');
}
