import type { Manuscript } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { Answers, Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { count } from '../ui/translation.ts';
import { changeSetting } from './change-setting.ts';
import { words } from './words.ts';

/** A folded sheet has this many pages. */
const SHEET = 4;

/** Asks for a page count, and sets `print.pages`. The book now has `pages`. */
export async function askPageCount(manuscript: Manuscript, pages: number): Promise<void> {
  const { pages: was, format } = manuscript.book.peek()?.settings.print ?? {};
  const unit = format === 'booklet' ? SHEET : 1;
  const answer = await showDialog<{ value?: number }>((close) => (
    <Dialog
      title={words.fitTitle}
      onClose={() => close()}
      onSubmit={(data) => close({ value: Number(data.get('pages')) })}
      actions={
        <>
          {was && (
            <Button kind="quiet" onClick={() => close({})}>
              {words.fitStop}
            </Button>
          )}
          <Answers action={words.fit} onCancel={() => close()} />
        </>
      }
    >
      <Field label={words.fitLabel} hint={words.fitHint}>
        {(control) => (
          <input
            {...control}
            name="pages"
            type="number"
            min={1}
            max={2000}
            defaultValue={was ?? Math.max(1, Math.round(pages / unit)) * unit}
            required
            autofocus
          />
        )}
      </Field>
    </Dialog>
  ));
  if (!answer || answer.value === was) return;
  const { value } = answer;
  const said = value ? count(words.fitting, value) : words.fitStopped;
  changeSetting(manuscript, { key: ['print', 'pages'], was, value }, said);
}
