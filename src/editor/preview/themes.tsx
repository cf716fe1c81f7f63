import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { pageSizeOf } from '../../model/format.ts';
import { capitalised } from '../../words/capitalised.ts';
import type { PaneProps } from '../state/manuscript.ts';
import { fill } from '../ui/translation.ts';
import { copyOf, renderer } from './frames.ts';
import './preview.css';
import { Sample } from './sample.tsx';
import { changeSetting } from './change-setting.ts';
import { words } from './words.ts';

interface Theme {
  id: string;
  description: string;
}

const nameOf = (id: string) => capitalised(id.replaceAll('-', ' '));

export function Themes({ manuscript }: PaneProps) {
  const themes = useSignal<Theme[]>([]);
  useEffect(() => void renderer.then(async (render) => (themes.value = await render.themes())), []);
  const book = manuscript.book.value;
  const edition = book?.editions[0];
  if (!book || !edition) return <div class="empty">{manuscript.loaded.value?.fault}</div>;

  function choose({ id }: Theme) {
    // An edition's own theme outranks the book's.
    const file = /^theme:/m.test(manuscript.text(edition?.file ?? '') ?? '')
      ? edition?.file
      : undefined;
    const setting = { file, key: ['theme'], was: edition?.theme, value: id };
    changeSetting(manuscript, setting, fill(words.themeChosen, { theme: nameOf(id) }));
  }

  const { width, height } = pageSizeOf(book.settings.print);
  return (
    <div class="sheet">
      <div class="stack">
        <h2>{words.themes}</h2>
        <p class="hint">{words.themesHint}</p>
      </div>
      <ul class="themes" style={{ '--spread': (2 * width) / height }}>
        {themes.value.map((theme) => (
          <li key={theme.id} class="theme">
            <div class="theme-sample">
              <div>
                <Sample
                  pages={2}
                  title={nameOf(theme.id)}
                  make={(render) =>
                    render.themeSample(copyOf(manuscript), theme.id, manuscript.cursor.peek())
                  }
                />
              </div>
            </div>
            <button
              type="button"
              aria-pressed={theme.id === edition.theme}
              onClick={() => theme.id === edition.theme || choose(theme)}
            >
              {nameOf(theme.id)}
              {theme.id === edition.theme && <Check aria-hidden />}
            </button>
            <p class="hint">{theme.description}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
