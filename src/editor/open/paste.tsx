import { startBook } from '../shelf/session.ts';
import { Manuscript } from '../state/manuscript.ts';
import { Answers, Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { hasRichText } from '../writing/paste/is-rich.ts';
import { words } from './words.ts';

const file = 'text.md';

export async function startFromPaste(): Promise<void> {
  // It gathers any pictures that come with the text.
  const manuscript = new Manuscript('', new Map());

  async function onPaste(event: ClipboardEvent) {
    if (!hasRichText(event.clipboardData)) return;
    event.preventDefault();
    const box = event.currentTarget as HTMLTextAreaElement;
    const [html = '', plain = ''] = ['html', 'plain'].map((type) =>
      event.clipboardData?.getData(`text/${type}`),
    );
    const { markdownFrom } = await import('../writing/paste/rich-text.ts');
    const markdown = markdownFrom(html, { manuscript, file }) || plain;
    box.setRangeText(markdown, box.selectionStart, box.selectionEnd, 'end');
  }

  const text = await showDialog<string>((close) => (
    <Dialog
      title={words.pasteTitle}
      size="large"
      onClose={() => close()}
      onSubmit={(data) => close(data.get('text') as string)}
      actions={<Answers action={words.pasteAction} onCancel={() => close()} />}
    >
      <Field label={words.pasteLabel} hint={words.pasteHint}>
        {(control) => (
          <textarea
            {...control}
            name="text"
            rows={14}
            required
            autofocus
            onPaste={(event) => void onPaste(event)}
          />
        )}
      </Field>
    </Dialog>
  ));
  if (!text?.trim()) return;
  manuscript.edit({ [file]: text.replace(/\r\n?/g, '\n') });
  await startBook(manuscript.files.peek());
}
