import { fill } from '../ui/translation.ts';
import { words } from '../ui/words.ts';
import type { Files } from './files.ts';

/** Its message is for the author. */
export class NotText extends Error {}

/** A file's text, or none if it is new. It throws for bytes, which an edit would write over. */
export function textToEdit(files: Files, name: string): string {
  const content = files.get(name) ?? '';
  if (typeof content !== 'string') throw new NotText(fill(words.notText, { name }));
  return content;
}
