import { isSeq } from 'yaml';
import { editSettings, settingsFileIn } from '../../../book/settings/edit.ts';
import { findingOf, type Message } from '../../../model/messages.ts';
import type { Manuscript } from '../../state/manuscript.ts';
import { textToEdit } from '../../state/text-to-edit.ts';
import { sweep } from '../sweep.ts';
import { words } from '../words.ts';

/** Adds a message to the book's `accept`. */
export function ignore(manuscript: Manuscript, message: Message): void {
  const name = settingsFileIn(manuscript.files.peek().keys());
  const text = editSettings(textToEdit(manuscript.files.peek(), name), (document) => {
    if (!isSeq(document.get('accept'))) document.set('accept', document.createNode([]));
    document.addIn(['accept'], document.createNode(findingOf(message), { flow: true }));
  });
  sweep(manuscript, { [name]: text }, words.ignored);
}
