import { X } from 'lucide-preact';
import { type ComponentChildren, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Field } from './field.tsx';
import { useUniqueId } from './unique-id.ts';
import { words } from './words.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Makes it a form, which Enter or a button of `type="submit"` sends. */
  onSubmit?: (data: FormData) => void;
  size?: 'small' | 'large';
  /** The buttons at its foot, the main one last. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal, open for as long as it is rendered. Put `autofocus` on what should have the focus. */
export function Dialog({
  title,
  onClose,
  onSubmit,
  size = 'small',
  actions,
  children,
}: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useUniqueId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closed, and not just removed, it gives the focus back.
    return () => element?.close();
  }, []);
  const Body = onSubmit ? 'form' : 'div';
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit?.(new FormData(event.target as HTMLFormElement));
  };
  return (
    <dialog ref={dialog} class={`dialog ${size}`} aria-labelledby={id} onClose={onClose}>
      <Body class="dialog-frame" onSubmit={submit}>
        <h2 id={id}>{title}</h2>
        <div class="dialog-body">{children}</div>
        {actions && <div class="dialog-actions">{actions}</div>}
        <Button class="dialog-close" kind="quiet" icon={X} label={words.close} onClick={onClose} />
      </Body>
    </dialog>
  );
}

/** Shows a `Dialog` until it calls `close`, and gives what was passed to that. */
export function showDialog<Answer = void>(
  view: (close: (answer?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  const holder = document.body.appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const close = (answer?: Answer) => {
      resolve(answer);
      render(null, holder);
      holder.remove();
    };
    render(view(close), holder);
  });
}

interface Question {
  title: string;
  /** The words on the button that agrees: a verb, such as "Rename". */
  action: string;
}

export const askText = (question: Question & { label: string; value?: string; hint?: string }) =>
  showDialog<string>((close) => (
    <Dialog
      title={question.title}
      onClose={() => close()}
      onSubmit={(data) => close((data.get('answer') as string).trim())}
      actions={<Answers action={question.action} onCancel={() => close()} />}
    >
      <Field label={question.label} hint={question.hint}>
        {(control) => (
          <input
            {...control}
            name="answer"
            defaultValue={question.value}
            required
            pattern=".*\S.*"
            autofocus
            autocomplete="off"
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </Field>
    </Dialog>
  ));

/** For what can't be undone. Anything else should just happen, with Undo in a notice. */
export const confirm = async (question: Question & { text: string }): Promise<boolean> =>
  (await showDialog<boolean>((close) => (
    <Dialog
      title={question.title}
      onClose={() => close()}
      onSubmit={() => close(true)}
      actions={<Answers action={question.action} kind="danger" onCancel={() => close()} />}
    >
      <p>{question.text}</p>
    </Dialog>
  ))) ?? false;

/** Says something that must be read, such as why a file was refused. */
export const tell = (title: string, content: ComponentChildren) =>
  showDialog((close) => (
    <Dialog
      title={title}
      onClose={() => close()}
      actions={
        <Button kind="primary" autofocus onClick={() => close()}>
          {words.understood}
        </Button>
      }
    >
      {typeof content === 'string' ? <p>{content}</p> : content}
    </Dialog>
  ));

/** Cancel, and the button that sends a dialog's form. */
export function Answers(props: { action: string; kind?: 'danger'; onCancel: () => void }) {
  return (
    <>
      <Button onClick={props.onCancel}>{words.cancel}</Button>
      <Button type="submit" kind={props.kind ?? 'primary'}>
        {props.action}
      </Button>
    </>
  );
}
