import { startBook } from '../shelf/session.ts';
import { Answers, Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { words } from './words.ts';

export async function startFromPaste(): Promise<void> {
  const text = await showDialog<string>((close) => (
    <Dialog
      title={words.pasteTitle}
      size="large"
      onClose={() => close()}
      onSubmit={(data) => close(data.get('text') as string)}
      actions={<Answers action={words.pasteAction} onCancel={() => close()} />}
    >
      <Field label={words.pasteLabel} hint={words.pasteHint}>
        {(control) => <textarea {...control} name="text" rows={14} required autofocus />}
      </Field>
    </Dialog>
  ));
  if (text?.trim()) await startBook(new Map([['text.md', text.replace(/\r\n?/g, '\n')]]));
}
