import { Plus } from 'lucide-preact';
import { pipeline } from '../pipeline/index.ts';
import { attempt } from '../open/open.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import { Cover } from './cover.tsx';
import { startBook } from './session.ts';
import { words } from './words.ts';

const blank = () =>
  new Map([
    ['book.yaml', `version: 1\ntitle: ${JSON.stringify(words.untitled)}\n`],
    ['01-first-chapter.md', `# ${words.firstChapter}\n\n`],
  ]);

export function Templates() {
  const templates = useAnswer(() => pipeline.templates(), []);
  const names = words as Record<string, string | undefined>;
  return (
    <ul class="books">
      {templates?.map(({ id, place, title, subtitle }) => (
        <li key={id}>
          <button
            onClick={() =>
              void attempt(title, async () => startBook(await pipeline.libraryFolder(place)))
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
        <button onClick={() => void startBook(blank())}>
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
