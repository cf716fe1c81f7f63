import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Message } from '../../model/book.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { count } from '../ui/translation.ts';
import type { Refusal } from './make.ts';
import { words } from './words.ts';

export const isRefusal = (answer: object): answer is Refusal => 'refusal' in answer;

/** One piece of work at a time, and what it had to say. Its buttons are given `controls`. */
export function useTask() {
  const doing = useSignal<string | undefined>(undefined);
  /** The page that is being set. */
  const page = useSignal<number | undefined>(undefined);
  const said = useSignal<Partial<Refusal>>({});
  async function run(label: string, work: () => Promise<Partial<Refusal> | undefined>) {
    if (doing.value) return;
    [doing.value, page.value, said.value] = [label, undefined, {}];
    const failed = (error: unknown) => ({ refusal: (error as Error).message });
    said.value = (await work().catch(failed)) ?? {};
    doing.value = undefined;
  }
  // A button that was disabled outright would lose the focus.
  const controls = { 'aria-disabled': doing.value !== undefined };
  return { doing, page, said, run, controls };
}

interface ReportProps {
  manuscript: Manuscript;
  task: ReturnType<typeof useTask>;
}

/** What a task is doing, why it stopped, or what it warns of. */
export function Report({ manuscript, task: { doing, page, said } }: ReportProps) {
  const { refusal, messages = [] } = said.value;
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (doing.value ?? refusal !== undefined) report.current?.scrollIntoView({ block: 'nearest' });
  }, [doing.value, refusal]);
  const list = (
    <ul>
      {messages.map((message: Message) => (
        <li key={message}>
          <button class="link" onClick={() => manuscript.goTo(message)}>
            {message.file}:{message.line}
          </button>{' '}
          {message.message}
        </li>
      ))}
    </ul>
  );
  return (
    <div ref={report} class="report" role="status">
      {doing.value && (
        <p class="doing">
          {doing} <span aria-hidden>{page}</span>
        </p>
      )}
      {refusal !== undefined && (
        <div class="refusal">
          <p>{refusal || words.mendFirst}</p>
          {messages.length > 0 && list}
        </div>
      )}
      {refusal === undefined && messages.length > 0 && (
        <details>
          <summary>{count(words.warnings, messages.length)}</summary>
          {list}
        </details>
      )}
    </div>
  );
}
