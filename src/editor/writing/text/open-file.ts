import { type EditorState, Facet } from '@codemirror/state';
import type { Manuscript } from '../../state/manuscript.ts';

export interface OpenFile {
  manuscript: Manuscript;
  file: string;
}

export const openFile = Facet.define<OpenFile>();

/** The book and the file that a text belongs to. */
export function fileOf(state: EditorState): OpenFile {
  const [open] = state.facet(openFile);
  if (!open) throw new Error('This text belongs to no book.');
  return open;
}
