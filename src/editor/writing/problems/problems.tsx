import { CircleAlert, CircleCheck, TriangleAlert, Wrench } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Message } from '../../../model/messages.ts';
import type { Manuscript, PaneProps } from '../../state/manuscript.ts';
import { Button } from '../../ui/button.tsx';
import { count, fill } from '../../ui/translation.ts';
import { words } from '../words.ts';
import { applyMend, type Problem } from './mends.ts';
import { worded } from './worded.tsx';

export function Severity({ of }: { of: Message['severity'] }) {
  const Icon = of === 'error' ? CircleAlert : TriangleAlert;
  return <Icon class={`is-${of}`} role="img" aria-hidden={false} aria-label={words[of]} />;
}

export function Mends({
  manuscript,
  problem,
  then,
}: PaneProps & { problem: Problem; then: () => void }) {
  return (problem.message.mends ?? []).map((mend) => (
    <Button
      key={mend.title}
      class="mend"
      icon={Wrench}
      onClick={() => {
        applyMend(manuscript, problem, mend);
        then();
      }}
    >
      {mend.title}
    </Button>
  ));
}

/** The button that opens the list, and says how much is in it. */
export function ProblemCount({
  manuscript,
  isOpen,
  toggle,
}: PaneProps & { isOpen: boolean; toggle: () => void }) {
  const messages = manuscript.messages.value;
  const warnings = messages.filter(({ severity }) => severity === 'warning').length;
  const errors = Math.max(messages.length - warnings, manuscript.loaded.value?.fault ? 1 : 0);
  const said = [
    errors > 0 && count(words.errors, errors),
    warnings > 0 && count(words.warnings, warnings),
  ];
  const [kind, icon] =
    errors > 0
      ? (['error', CircleAlert] as const)
      : warnings > 0
        ? (['warning', TriangleAlert] as const)
        : (['good', CircleCheck] as const);
  return (
    <Button
      kind="quiet"
      class={`problem-count is-${kind}`}
      icon={icon}
      aria-expanded={isOpen}
      onClick={toggle}
    >
      {manuscript.loaded.value
        ? said.filter(Boolean).join(', ') || words.noProblems
        : words.checking}
    </Button>
  );
}

/** An imported book may have thousands, and the list is drawn again after each edit. */
const PAGE = 100;

const titleOf = (manuscript: Manuscript, file: string) =>
  manuscript.book.value?.chapters.find((chapter) => chapter.file === file)?.title ??
  (file === '.' ? words.wholeBook : file);

/** Every message of the book, by chapter. Those that stop a build come first. */
export function Problems({ manuscript }: PaneProps) {
  const [limit, setLimit] = useState(PAGE);
  const messages = manuscript.messages.value;
  const { fault, files } = manuscript.loaded.value ?? {};
  const isError = ({ severity }: Message) => Number(severity === 'error');
  const shown = messages.toSorted((a, b) => isError(b) - isError(a)).slice(0, limit);
  return (
    <section class="problems" aria-label={words.problems} tabIndex={0}>
      {fault && <p class="problems-fault">{worded(fault)}</p>}
      {!fault && messages.length === 0 && <p class="empty">{words.allWell}</p>}
      {[...Map.groupBy(shown, ({ file }) => file)].map(([file, own]) => (
        <div key={file}>
          <h2 class="eyebrow">{titleOf(manuscript, file)}</h2>
          <ul>
            {own.map((message) => {
              const checked = files?.get(file);
              const goTo = () =>
                manuscript.goTo({ file, ...(message.range?.start ?? { line: message.line }) });
              return (
                <li>
                  <button type="button" class="problem" title={message.rule} onClick={goTo}>
                    <Severity of={message.severity} />
                    <span>
                      {worded(message.message)}{' '}
                      <small>{fill(words.line, { line: message.line })}</small>
                    </span>
                  </button>
                  {!fault && (message.severity === 'warning' || message.accept) && (
                    <Button
                      kind="quiet"
                      class="hint"
                      onClick={() =>
                        void import('./ignore.ts').then(({ ignore }) => ignore(manuscript, message))
                      }
                    >
                      {words.ignore}
                    </Button>
                  )}
                  <div class="row">
                    {typeof checked === 'string' && (
                      <Mends manuscript={manuscript} problem={{ message, checked }} then={goTo} />
                    )}
                  </div>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      {messages.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          {count(words.more, messages.length - limit)}
        </Button>
      )}
    </section>
  );
}
