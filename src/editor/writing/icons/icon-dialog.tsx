import type { EditorView } from '@codemirror/view';
import { useEffect, useState } from 'preact/hooks';
import { pipeline } from '../../pipeline/index.ts';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/field.tsx';
import { Picker } from '../picker.tsx';
import { slotAtCursor } from '../text/paragraph.ts';
import { words } from '../words.ts';
import type { FoundIcon } from './find.ts';

const MOST_SHOWN = 32;

export const IconPicture = ({ path }: Pick<FoundIcon, 'path'>) => (
  <svg class="icon-picture" viewBox="0 0 512 512" aria-hidden>
    <path d={path} />
  </svg>
);

function IconPicker({ onPick }: { onPick: (name: string) => void }) {
  const [query, setQuery] = useState('');
  const [found, setFound] = useState<{ query: string; icons: FoundIcon[] | Error }>();
  useEffect(() => {
    let isWanted = true;
    const take = (icons: FoundIcon[] | Error) => isWanted && setFound({ query, icons });
    const timer = setTimeout(
      () => void pipeline.findIcons(query, MOST_SHOWN).then(take, take),
      found ? 120 : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [query]);
  return (
    <>
      <Picker
        label={words.iconSearch}
        layout="tiles"
        query={query}
        onQuery={setQuery}
        isWaiting={found?.query !== query}
        options={Array.isArray(found?.icons) ? found.icons : []}
        onPick={({ name }) => onPick(name)}
      >
        {({ name, path }) => (
          <>
            <IconPicture path={path} />
            {name.replaceAll('-', ' ')}
          </>
        )}
      </Picker>
      {found?.icons instanceof Error && (
        <p class="field-error" role="alert">
          {words.iconsMissing}
        </p>
      )}
      <p class="hint">{words.iconCredit}</p>
    </>
  );
}

/** Gives the name of an icon that the author has picked by its picture. */
export const chooseIcon = () =>
  showDialog<string>((close) => (
    <Dialog title={words.iconTitle} size="large" onClose={() => close()}>
      <IconPicker onPick={close} />
    </Dialog>
  ));

function InsertIcon({ close }: { close: (icon?: { name: string; isLarge: boolean }) => void }) {
  const [isLarge, setLarge] = useState(false);
  const sizes = [
    { value: false, label: words.iconSmall },
    { value: true, label: words.iconLarge },
  ];
  return (
    <Dialog title={words.iconTitle} size="large" onClose={() => close()}>
      <Choice label={words.iconSize} value={isLarge} options={sizes} onChange={setLarge} />
      <IconPicker onPick={(name) => close({ name, isLarge })} />
    </Dialog>
  );
}

export async function insertIcon(view: EditorView): Promise<void> {
  const icon = await showDialog<{ name: string; isLarge: boolean }>((close) => (
    <InsertIcon close={close} />
  ));
  view.focus();
  if (!icon) return;
  const { head } = view.state.selection.main;
  const gap = /\w/.test(view.state.sliceDoc(head - 1, head)) ? ' ' : '';
  const { from, to, before, after } = icon.isLarge
    ? slotAtCursor(view.state)
    : { from: head, to: head, before: gap, after: '' };
  const insert =
    before + (icon.isLarge ? `::art{icon=${icon.name} place=spot}` : `:icon[${icon.name}]`);
  view.dispatch({
    changes: { from, to, insert: insert + after },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
  });
}
