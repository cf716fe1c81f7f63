import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import pLimit from 'p-limit';
import { useEffect, useRef } from 'preact/hooks';
import { pageSizeOf } from '../../model/format.ts';
import type { PaneProps } from '../state/manuscript.ts';
import { fill } from '../ui/translation.ts';
import { copyOf, openFrame, renderer, reveal } from './frames.ts';
import './preview.css';
import { changeSetting } from './settings.ts';
import { trackWidth } from './track-width.ts';
import { words } from './words.ts';

interface Theme {
  id: string;
  description: string;
}

/** While one is set in its frame, the pipeline makes the next. */
const fewAtOnce = pLimit(2);

const PIXELS_PER_MM = 96 / 25.4;
/** In pixels: what the print preview leaves on both sides of a spread together. */
const SURROUND = 48;

const nameOf = (id: string) =>
  id.replace(/^./, (letter) => letter.toUpperCase()).replaceAll('-', ' ');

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
  const size = {
    '--width': 2 * width * PIXELS_PER_MM + SURROUND,
    '--height': height * PIXELS_PER_MM + SURROUND,
  };
  return (
    <div class="sheet">
      <div class="stack">
        <h2>{words.themes}</h2>
        <p class="hint">{words.themesHint}</p>
      </div>
      <ul class="themes" style={size}>
        {themes.value.map((theme) => (
          <li key={theme.id} class="theme">
            <Sample manuscript={manuscript} theme={theme.id} />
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

/** The book's cover and the chapter in hand. It is made once it comes into view, since a theme's fonts are large. */
function Sample({ manuscript, theme }: PaneProps & { theme: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const fault = useSignal('');
  useEffect(() => {
    const within = holder.current;
    if (!within) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    const make = async () => {
      signal.throwIfAborted();
      const url = await (
        await renderer
      ).themeSample(copyOf(manuscript), theme, manuscript.file.peek());
      const frame = await openFrame(url, { within, title: nameOf(theme), kind: 'print', signal });
      await frame.guide.keepOpening();
      await reveal(frame);
    };
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      fewAtOnce(make).catch((error: Error) => (fault.value = error.message));
    });
    sight.observe(within);
    const stopTracking = trackWidth(within);
    return () => {
      stop.abort();
      sight.disconnect();
      stopTracking();
    };
  }, []);
  return <div ref={holder} class="theme-sample" data-fault={fault} inert />;
}
