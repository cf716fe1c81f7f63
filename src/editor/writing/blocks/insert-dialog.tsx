import type { EditorView } from '@codemirror/view';
import { useState } from 'preact/hooks';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { fits, Picker } from '../picker.tsx';
import { worded } from '../problems/worded.tsx';
import { words } from '../words.ts';
import { type Insertable, insertables } from './insertables.ts';

function InsertDialog({ close }: { close: (chosen?: Insertable) => void }) {
  const [query, setQuery] = useState('');
  const isNamed = ({ title, name }: Insertable) => Number(fits(query, `${title} ${name}`));
  const found = insertables().filter(({ title, name, summary }) =>
    fits(query, `${title} ${name} ${summary}`),
  );
  return (
    <Dialog title={words.insert} size="large" onClose={() => close()}>
      <Picker
        label={words.insertSearch}
        layout="cards"
        query={query}
        onQuery={setQuery}
        options={found.toSorted((a, b) => isNamed(b) - isNamed(a))}
        groupOf={({ group }) => (query ? '' : words[`group.${group}`])}
        onPick={close}
      >
        {({ title, summary }) => (
          <>
            <strong>{title}</strong> <small>{worded(summary)}</small>
          </>
        )}
      </Picker>
      <p class="hint">{words.insertHint}</p>
    </Dialog>
  );
}

export async function askToInsert(view: EditorView): Promise<void> {
  const chosen = await showDialog<Insertable>((close) => <InsertDialog close={close} />);
  view.focus();
  await chosen?.insert(view);
}
