import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { Button } from './button.tsx';
import { words } from './words.ts';

interface Notice {
  text: string;
  action?: { label: string; run: () => unknown } | undefined;
  /** It stays until it is dismissed. */
  lasting?: boolean;
}

/** In milliseconds. One with an action stays three times as long, to be reached by keyboard. */
const SHOWN_FOR = 6000;

const notices = signal<Notice[]>([]);
const spoken = signal('');

const dismiss = (notice: Notice) => (notices.value = notices.peek().filter((n) => n !== notice));

/** Shows a short message, which a screen reader also speaks. Returns a way to take it down. */
export function notify(text: string, options: Omit<Notice, 'text'> = {}): () => void {
  const notice = { text, ...options };
  notices.value = [...notices.peek().filter((each) => each.text !== text), notice].slice(-3);
  const pass = (): unknown =>
    document.querySelector('.notice:hover, .notice:focus-within')
      ? setTimeout(pass, SHOWN_FOR)
      : dismiss(notice);
  if (!notice.lasting) setTimeout(pass, SHOWN_FOR * (notice.action ? 3 : 1));
  return () => void dismiss(notice);
}

export const dismissPassing = () => (notices.value = notices.peek().filter((each) => each.lasting));

export const notifyWithUndo = (text: string, undo: () => unknown) =>
  notify(text, { action: { label: words.undo, run: undo } });

/** Tells a screen reader what others can see for themselves. */
export function announce(text: string): void {
  // The same words twice would not be a change.
  spoken.value = spoken.peek() === text ? `${text} ` : text;
}

export function Notices() {
  return (
    <section class="notices" aria-label={words.notices} aria-live="polite">
      <p class="unseen">{spoken}</p>
      {notices.value.map((notice) => (
        <div class="notice" key={notice}>
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              kind="quiet"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button kind="quiet" icon={X} label={words.dismiss} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}
