import type { EditorView } from '@codemirror/view';
import { Shapes } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../words/capitalised.ts';
import { Button } from '../../ui/button.tsx';
import { Answers, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { chooseIcon } from '../icons/icon-dialog.tsx';
import { inWords } from '../in-words.ts';
import { fileOf, type OpenFile } from '../text/open-file.ts';
import { words } from '../words.ts';
import { bracketed, type Opening, readOpening, writeOpening } from './attributes.ts';
import { blockNamed } from './catalogue.ts';
import type { BlockOffer, PropOffer } from './offers.ts';
import { blockAtCursor } from './spans.ts';
import { valuesFor } from './values.ts';

interface PropFieldProps {
  open: OpenFile;
  block: BlockOffer;
  prop: PropOffer;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

function PropField({
  open,
  block,
  prop: { name, expects, choices, isFlag },
  value,
  onChange,
}: PropFieldProps) {
  const label =
    ((words as Record<string, unknown>)[`prop.${name}`] as string | undefined) ?? inWords(name);
  if (isFlag) {
    const isOn = value !== undefined && value !== 'false';
    return (
      <label class="row">
        <input type="checkbox" checked={isOn} onChange={() => onChange(isOn ? undefined : '')} />
        {label}
      </label>
    );
  }
  const take = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onChange(currentTarget.value || undefined);
  const isPlain = choices.length > 0 || /^(text|words|)$/.test(expects);
  return (
    <Field label={label} hint={isPlain ? undefined : capitalised(expects.replaceAll('`', ''))}>
      {(control) =>
        choices.length > 0 ? (
          <select {...control} value={value ?? ''} onChange={take}>
            <option value="">{words.asUsual}</option>
            {[...new Set([...choices, ...(value ? [value] : [])])].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        ) : (
          <div class="joined">
            <input
              {...control}
              value={value ?? ''}
              onInput={take}
              list={`${control.id}-values`}
              autocomplete="off"
            />
            <datalist id={`${control.id}-values`}>
              {valuesFor(open, block.name, name).map((each) => (
                <option value={each.value}>{each.title}</option>
              ))}
            </datalist>
            {name === 'icon' && (
              <Button
                icon={Shapes}
                label={words.iconTitle}
                onClick={() => void chooseIcon().then((icon) => icon && onChange(icon))}
              />
            )}
          </div>
        )
      }
    </Field>
  );
}

function BlockDialog({
  open,
  block,
  written,
  close,
}: {
  open: OpenFile;
  block: BlockOffer;
  written: Opening;
  close: (opening?: Opening) => void;
}) {
  const [opening, setOpening] = useState(written);
  const isLabel = (name: string) => name === block.label && !written.attributes.has(name);
  function change(name: string, value: string | undefined) {
    const attributes = new Map(opening.attributes);
    if (isLabel(name)) return setOpening({ ...opening, label: value });
    if (value === undefined) attributes.delete(name);
    else attributes.set(name, value);
    setOpening({ ...opening, attributes });
  }
  return (
    <Dialog
      title={block.title}
      onClose={() => close()}
      onSubmit={() => close(opening)}
      actions={<Answers action={words.apply} onCancel={() => close()} />}
    >
      <p class="hint">{block.summary}</p>
      {block.props.map((prop) => (
        <PropField
          key={prop.name}
          open={open}
          block={block}
          prop={prop}
          value={isLabel(prop.name) ? opening.label : opening.attributes.get(prop.name)}
          onChange={(value) => change(prop.name, value)}
        />
      ))}
    </Dialog>
  );
}

/** A form for the settings of the block at the cursor. Attributes that it doesn't know are kept. */
export async function editBlock(view: EditorView): Promise<void> {
  const span = blockAtCursor(view.state);
  const block = span && blockNamed(span.name);
  if (!span || !block) return;
  const written = readOpening(view.state.sliceDoc(span.opening.from, span.opening.to));
  const edited = await showDialog<Opening>((close) => (
    <BlockDialog open={fileOf(view.state)} block={block} written={written} close={close} />
  ));
  view.focus();
  // Another tab may have moved it meanwhile.
  const now = blockAtCursor(view.state);
  if (!edited || now?.name !== span.name) return;
  const insert = writeOpening({ ...edited, label: edited.label && bracketed(edited.label) });
  view.dispatch({ changes: { ...now.opening, insert }, userEvent: 'input.block' });
}

/** Takes away the block at the cursor, and leaves its words. */
export function unwrapBlock(view: EditorView): void {
  const { state } = view;
  const span = blockAtCursor(state);
  if (!span) return;
  const { label = '', start } = readOpening(state.sliceDoc(span.opening.from, span.opening.to));
  const wholeLine = ({ from, to }: typeof span.opening) => ({
    from,
    to: Math.min(to + 1, state.doc.length),
  });
  const changes = !start.startsWith('::')
    ? { ...span.opening, insert: span.name === 'icon' ? '' : label }
    : [
        span.holds && label
          ? { ...span.opening, insert: `**${label}**\n` }
          : wholeLine(span.opening),
        span.closing ? wholeLine(span.closing) : [],
      ];
  view.dispatch({ changes, userEvent: 'delete.block' });
  view.focus();
}
