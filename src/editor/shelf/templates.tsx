import { Plus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { pipeline } from '../pipeline/index.ts';
import { attempt } from '../open/open.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { Cover } from './cover.tsx';
import { startBook } from './session.ts';
import { words } from './words.ts';

async function startBlank(): Promise<void> {
  const file = '01-first-chapter.md';
  const { manuscript } = await startBook(
    new Map([
      ['book.yaml', `version: 1\ntitle: ${JSON.stringify(words.untitled)}\n`],
      [file, `# ${words.firstChapter}\n\n`],
    ]),
  );
  manuscript.goTo({ file, line: 3 });
}

export function Templates() {
  const templates = useAnswer(() => pipeline.templates(), []);
  const names = words as Record<string, string | undefined>;
  const isStarting = useRef(false);
  const start = async (title: string, begin: () => Promise<unknown>) => {
    // A second press, while a template is fetched, makes no second book.
    if (isStarting.current) return;
    isStarting.current = true;
    await attempt(title, begin);
    isStarting.current = false;
  };
  return (
    <ul class="books">
      {templates?.map(({ id, place, title, subtitle }) => (
        <li key={id}>
          <button
            onClick={() =>
              void start(title, async () => startBook(await pipeline.libraryFolder(place)))
            }
          >
            <Cover
              title={title}
              read={async () => ({ files: await pipeline.libraryFolder(place) })}
            />
            <strong>{names[`template_${id}`] ?? title}</strong>
            <small class="hint">{subtitle}</small>
          </button>
        </li>
      ))}
      <li>
        <button onClick={() => void start(words.blank, startBlank)}>
          <span class="book-cover">
            <span class="plain-cover blank">
              <Plus aria-hidden />
            </span>
          </span>
          <strong>{words.blank}</strong>
          <small class="hint">{words.blankHint}</small>
        </button>
      </li>
    </ul>
  );
}
