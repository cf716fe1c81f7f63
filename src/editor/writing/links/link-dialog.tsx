import type { EditorView } from '@codemirror/view';
import { BookOpen, Dices, Globe, Hash } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { bracketed } from '../blocks/attributes.ts';
import { fits, Picker } from '../picker.tsx';
import { fileOf } from '../text/open-file.ts';
import { nodeAt } from '../text/language.ts';
import { words } from '../words.ts';
import { type Target, targetsIn } from './targets.ts';

type Choice = Omit<Target, 'kind'> & { kind: keyof typeof ICONS };

const ICONS = { chapter: BookOpen, heading: Hash, table: Dices, web: Globe };
const MOST_SHOWN = 150;

function onTheWeb(query: string): Choice[] {
  const typed = query.trim();
  const scheme = /^(https?:\/\/|mailto:)\S/i.test(typed)
    ? ''
    : /^\S+@\S+\.\w+$/.test(typed)
      ? 'mailto:'
      : 'https://';
  if (scheme === 'https://' && !/^[\w-]+(\.[\w-]+)*\.(?!mdx?$)[a-z]{2,}([/?#]\S*)?$/i.test(typed))
    return [];
  const address = (scheme + typed)
    .replaceAll(' ', '%20')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
  return [{ address, title: typed, chapter: words.onTheWeb, kind: 'web' }];
}

function LinkDialog({ targets, close }: { targets: Target[]; close: (choice?: Choice) => void }) {
  const [query, setQuery] = useState('');
  const found = targets.filter(({ title, chapter }) => fits(query, `${title} ${chapter}`));
  const byName = found.toSorted(
    (a, b) => Number(fits(query, b.title)) - Number(fits(query, a.title)),
  );
  return (
    <Dialog title={words.linkTitle} onClose={() => close()}>
      <Picker<Choice>
        label={words.linkSearch}
        layout="rows"
        query={query}
        onQuery={setQuery}
        options={[...onTheWeb(query), ...byName.slice(0, MOST_SHOWN)]}
        groupOf={({ chapter }) => chapter}
        onPick={close}
      >
        {({ kind, title, dice }) => {
          const Icon = ICONS[kind];
          return (
            <>
              <Icon aria-hidden />
              <span>{title}</span>
              <small>{dice}</small>
            </>
          );
        }}
      </Picker>
      <p class="hint">{words.linkHint}</p>
    </Dialog>
  );
}

/** Makes the selected words a link, or changes where the link at the cursor leads. */
export async function askForLink(view: EditorView): Promise<void> {
  const { manuscript, file } = fileOf(view.state);
  const targets = targetsIn(manuscript.book.peek(), file);
  const choice = await showDialog<Choice>((close) => (
    <LinkDialog targets={targets} close={close} />
  ));
  view.focus();
  if (!choice) return;

  const { state } = view;
  const { from, to } = state.selection.main;
  const link = nodeAt(state, from, /^Link$/);
  const old = link && from < link.to && link.getChild('URL');
  if (old)
    return view.dispatch({ changes: { from: old.from, to: old.to, insert: choice.address } });
  const selected = state.sliceDoc(from, Math.min(to, state.doc.lineAt(from).to));
  const start = from + selected.length - selected.trimStart().length;
  const insert = `[${bracketed(selected.trim() || choice.title)}](${choice.address})`;
  view.dispatch({
    changes: { from: start, to: start + selected.trim().length, insert },
    selection: { anchor: start + insert.length },
    scrollIntoView: true,
    userEvent: 'input.link',
  });
}
