import {
  BookOpen,
  History,
  Images,
  type LucideIcon,
  Palette,
  PenLine,
  SlidersHorizontal,
} from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { PaneProps } from '../state/manuscript.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { Divider, share } from './divider.tsx';
import {
  areChaptersShown,
  isNarrow,
  isPreviewShown,
  isPreviewsTurn,
  isWide,
  show,
  type View,
  view,
} from './view.ts';
import { words } from './words.ts';

const Chapters = onDemand(async () => (await import('../writing/chapters/chapters.tsx')).Chapters);
const Writing = onDemand(async () => (await import('../writing/writing.tsx')).Writing);
const Preview = onDemand(async () => (await import('../preview/preview.tsx')).Preview);

/** These are made when shown. The text and the preview are only hidden, and so keep their place. */
const PANES = {
  themes: onDemand(async () => (await import('../preview/themes.tsx')).Themes),
  settings: onDemand(async () => (await import('../settings/settings.tsx')).Settings),
  pictures: onDemand(async () => (await import('../pictures/pictures.tsx')).Pictures),
  versions: onDemand(async () => (await import('../versions/versions.tsx')).Versions),
  outputs: onDemand(async () => (await import('../outputs/outputs.tsx')).Outputs),
};

const RAIL: [View | 'preview', LucideIcon][] = [
  ['write', PenLine],
  ['preview', BookOpen],
  ['themes', Palette],
  ['settings', SlidersHorizontal],
  ['pictures', Images],
  ['versions', History],
];

export function Workspace({ manuscript }: PaneProps) {
  useEffect(
    () =>
      manuscript.onGoTo(() => {
        show('write');
        if (!isWide.value) areChaptersShown.value = false;
      }),
    [manuscript],
  );
  const current = isNarrow.value && isPreviewsTurn.value ? 'preview' : view.value;
  const Pane = view.value === 'write' ? undefined : PANES[view.value];
  const closeDrawer = () => (areChaptersShown.value &&= isWide.value);

  return (
    <div class="workspace">
      <nav class="rail" aria-label={words.views}>
        {RAIL.filter(([name]) => name !== 'preview' || isNarrow.value).map(([name, Icon]) => (
          <button key={name} aria-current={name === current} onClick={() => show(name)}>
            <Icon aria-hidden />
            {words[name]}
          </button>
        ))}
      </nav>
      <main class="panes" style={{ '--share': `${share.value}%` }}>
        <div class="work" hidden={current === 'preview'}>
          <nav
            id="chapters"
            class="pane chapters-pane"
            aria-label={words.chapters}
            hidden={!!Pane || !areChaptersShown.value}
            onKeyDown={({ key }) => key === 'Escape' && closeDrawer()}
          >
            <Chapters manuscript={manuscript} />
          </nav>
          <section
            class="pane"
            aria-label={words.write}
            hidden={!!Pane}
            onClick={({ target }) =>
              (target as Element).closest('[aria-controls=chapters]') ?? closeDrawer()
            }
          >
            <Writing manuscript={manuscript} />
          </section>
          {Pane && (
            <section class="pane" aria-label={words[view.value]}>
              <Pane manuscript={manuscript} />
            </section>
          )}
        </div>
        {!isNarrow.value && <Divider />}
        <section class="pane preview-pane" aria-label={words.preview} inert={!isPreviewShown.value}>
          <Preview manuscript={manuscript} />
        </section>
      </main>
    </div>
  );
}
