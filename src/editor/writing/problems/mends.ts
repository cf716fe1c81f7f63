import { ChangeSet, Text } from '@codemirror/state';
import type { Mend, Message } from '../../../model/messages.ts';
import type { Manuscript } from '../../state/manuscript.ts';
import { announce, notify } from '../../ui/notices.tsx';
import { fill } from '../../ui/translation.ts';
import { editsBetween, offsetOf } from '../text/changes.ts';
import { words } from '../words.ts';

/** A message, with its file's text as that was when it was checked. */
export interface Problem {
  message: Message;
  checked: string;
}

const textOf = (text: string) => Text.of(text.split('\n'));

/** Makes a mend's edits, moved past any typing since the check. If that touched them, it makes none. */
export function applyMend(manuscript: Manuscript, { message, checked }: Problem, mend: Mend): void {
  const now = manuscript.text(message.file) ?? '';
  const [doc, since] = [textOf(checked), editsBetween(checked, now)];
  const edits = mend.edits.map(({ range, text }) => ({
    from: offsetOf(doc, range.start),
    to: offsetOf(doc, range.end),
    insert: text,
  }));
  if (edits.some(({ from, to }) => since.touchesRange(from, to)))
    return void notify(words.mendStale);
  const mended = ChangeSet.of(edits, doc.length).map(since).apply(textOf(now));
  manuscript.edit({ [message.file]: mended.toString() });
  announce(fill(words.mended, { mend: mend.title }));
}
