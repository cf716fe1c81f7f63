import type { VFile } from 'vfile';
import { refuse, warn } from '../../markdown/report.ts';
import type { Candidate } from '../candidates.ts';
import type { Choice } from '../found.ts';
import { single } from '../dice/keys.ts';
import { overridesOf } from './overrides.ts';
import { wordsOf } from '../text.ts';

const MOST_CHARACTERS = 20_000;

export const isGenerator = ({ node }: Candidate): boolean => node.tagName === 'Generator';

/** A generator as a table of one row, which is all that it is to the engine. */
export function chooseGenerator(candidate: Candidate, file: VFile): Choice[] {
  const { node } = candidate;
  const text = wordsOf(node);
  if (!text) {
    const reason = 'This generator is empty. Write a sentence in it, with links to tables.';
    warn(file, 'generator-text', node, reason);
    return [];
  }
  if (text.length > MOST_CHARACTERS) {
    const reason = `This generator has ${text.length} characters, and the limit is ${MOST_CHARACTERS}. End it sooner with \`:::\`, or divide it.`;
    refuse(file, 'generator-text', node, reason);
    return [];
  }
  const { id, title } = overridesOf(node, file);
  // The Roller that is put round it carries the anchor.
  delete node.properties.id;
  const entries = [{ runs: [single(1)], written: '1', keyCells: [], cells: [[{ text, node }]] }];
  return [
    {
      lookup: { label: '', columns: [''], entries, unread: [], nodes: [node] },
      candidates: [{ ...candidate, roller: undefined }],
      dice: 'd1',
      modified: false,
      reason: 'it is a generator',
      overrides: { id, title },
      namedLast: true,
    },
  ];
}
