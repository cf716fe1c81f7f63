import { BookOpen, EyeOff, Globe, Layers, Monitor, Smartphone, Users } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { PANELS } from '../../model/format.ts';
import { isNarrow, isWide } from '../frame/view.ts';
import type { Manuscript, PaneProps } from '../state/manuscript.ts';
import { preference } from '../state/preference.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/field.tsx';
import { Menu } from '../ui/menu.tsx';
import { notify } from '../ui/notices.tsx';
import { count, fill } from '../ui/translation.ts';
import { words as uiWords } from '../ui/words.ts';
import type { FrameEvent } from './frame/guide.ts';
import { LivePreview, type Medium, medium } from './live-preview.ts';
import './preview.css';
import { trackSize } from './track-size.ts';
import { words } from './words.ts';

type Width = 'phone' | 'desk';

const width = preference<Width>('preview-width', isWide.peek() ? 'desk' : 'phone');

export function Preview({ manuscript }: PaneProps) {
  const preview = useMemo(() => new LivePreview(manuscript), [manuscript]);
  const stage = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!stage.current) return undefined;
    const stops = [
      trackSize(stage.current),
      preview.start(stage.current, (event) => respond(event, manuscript)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [preview]);

  return (
    <>
      <div class="bar preview-bar">
        <Choice<Medium>
          label={words.medium}
          value={medium.value}
          onChange={(value) => (medium.value = value)}
          options={[
            { value: 'print', label: words.pages, icon: BookOpen },
            { value: 'web', label: words.site, icon: Globe },
          ]}
        />
        {medium.value === 'web' && !isNarrow.value && (
          <Choice<Width>
            label={words.width}
            value={width.value}
            onChange={(value) => (width.value = value)}
            options={[
              { value: 'phone', label: words.phone, icon: Smartphone, iconOnly: true },
              { value: 'desk', label: words.desk, icon: Monitor, iconOnly: true },
            ]}
          />
        )}
        {medium.value === 'print' && <PageCount manuscript={manuscript} preview={preview} />}
        <span class="spacer" />
        <Copies manuscript={manuscript} preview={preview} />
      </div>
      <div class="preview-view">
        <div
          ref={stage}
          class="preview-stage"
          data-width={isNarrow.value ? undefined : width.value}
        />
        <Status manuscript={manuscript} preview={preview} />
      </div>
    </>
  );
}

type PartProps = PaneProps & { preview: LivePreview };

function respond(event: FrameEvent, manuscript: Manuscript): void {
  if (event.type === 'jump') manuscript.goTo(event.place);
  if (event.type === 'pin') {
    void import('./pin-dialog.tsx').then(({ addPin }) => addPin(manuscript, event.map, event.at));
  }
  if (event.type === 'away' && /^(https?|mailto|tel):/.test(event.url)) {
    const run = () => open(event.url, '_blank', 'noopener,noreferrer');
    notify(fill(words.leadsTo, { url: event.url }), { action: { label: words.openLink, run } });
  }
}

function PageCount({ manuscript, preview }: PartProps) {
  const extent = preview.extent.value;
  if (!extent?.pages) return null;
  const { pages, blanks } = extent;
  const print = manuscript.book.value?.settings.print;
  const wanted = print?.pages;
  const isMissed = manuscript.pageMessages.value.some(({ rule }) => rule === 'print-pages');
  const ask = async () => (await import('./fit-dialog.tsx')).askPageCount(manuscript, pages);
  return (
    <>
      <output class={isMissed ? 'page-count missed' : 'page-count'}>
        {count(print?.format === 'pamphlet' ? words.panelCount : words.pageCount, pages)}
        {blanks > 0 && <small>{count(words.blankCount, blanks)}</small>}
      </output>
      {print && !PANELS[print.format] && (
        <Button kind="quiet" onClick={() => void ask()}>
          {wanted ? fill(words.fitTo, { n: wanted }) : words.fitAsk}
        </Button>
      )}
    </>
  );
}

function Copies({ manuscript, preview }: PartProps) {
  const book = manuscript.book.value;
  const players = manuscript.players.value;
  const editions = book?.editions.filter(({ secret }) => !(players && secret)) ?? [];
  const edition = editions.find(({ id }) => id === preview.edition.value) ?? editions[0];
  return (
    <>
      {editions.length > 1 && (
        <Menu
          kind="quiet"
          icon={Layers}
          label={fill(words.edition, { title: edition?.title ?? '' })}
          items={editions.map(({ id, title }) => ({
            label: title,
            checked: id === edition?.id,
            run: () => (preview.edition.value = id),
          }))}
        />
      )}
      {(book?.hasSecrets || players) && (
        <Choice
          label={words.copy}
          value={players}
          onChange={(value) => (manuscript.players.value = value)}
          options={[
            { value: false, label: words.referee, icon: EyeOff },
            { value: true, label: words.players, icon: Users },
          ]}
        />
      )}
    </>
  );
}

function Status({ manuscript, preview }: PartProps) {
  const { busy, page, fault } = preview.status.value;
  const shown = preview.shown.value;
  if (fault) {
    const ofBook = manuscript.loaded.value?.fault;
    return (
      <p class="preview-fault" role="status">
        <b>{shown ? words.outOfDate : words.nothingToShow}</b> {ofBook ?? fault}{' '}
        {!ofBook && (
          <Button aria-disabled={busy} onClick={() => preview.restart()}>
            {uiWords.tryAgain}
          </Button>
        )}
      </p>
    );
  }
  if (!busy) return null;
  const text = page ? fill(words.settingPage, { n: page }) : words.working;
  return shown?.medium === medium.value ? (
    <div class="preview-busy" title={text} />
  ) : (
    <p class="preview-wait waiting">{text}</p>
  );
}
