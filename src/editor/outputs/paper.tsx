import { signal, useSignal } from '@preact/signals';
import { zipSync } from 'fflate';
import { Download as DownloadIcon, FileUp, Printer } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import type { SavedFault } from '../../../print/saved-pdf.ts';
import { saveFile } from '../../browser/files.ts';
import { pipeline } from '../pipeline/index.ts';
import type { Files } from '../state/files.ts';
import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { announce } from '../ui/notices.tsx';
import { pickFiles } from '../ui/pick-files.ts';
import { fill } from '../ui/translation.ts';
import { droppedPdf } from './dropped-pdf.ts';
import { fileName } from './file-name.ts';
import type { Copy, Made } from './make.ts';
import { compose, openPrintDialog } from './print-frame.ts';
import { isRefusal, Report, useTask } from './task.tsx';
import { words } from './words.ts';

type Props = PaneProps & { copy: Copy };

const FAULTS: Record<SavedFault, string> = { ...words, paper: words.paperSize };

/** What was cut from `pdf`, when the book's files were `from`. */
type Cut = Made & { id: string; copy: Copy; from: Files; pdf: File };

/** Outside the pane, so that it outlasts a look at the text. */
const cut = signal<Cut | undefined>(undefined);

/** From the print dialog to the booklet and the zines. */
export function Paper({ manuscript, copy }: Props) {
  const [saving, cutting] = [useTask(), useTask()];
  const forShop = useSignal(false);
  const last = cut.value;
  const isOfCopy = last?.copy.referee === copy.referee && last.copy.edition === copy.edition;
  const made = last?.id === manuscript.id && isOfCopy ? last : undefined;

  const save = () =>
    saving.run(words.composing, async () => {
      const pages = await pipeline.pagesToPrint(copy);
      if (isRefusal(pages)) return pages;
      await compose(pages, (page) => (saving.page.value = page));
      openPrintDialog(`${pages.title} (${copy.referee ? 'referee ' : ''}pages ${pages.stamp})`);
      return undefined;
    });

  const take = (file: File | undefined) =>
    file &&
    cutting.run(words.cutting, async () => {
      const from = manuscript.files.peek();
      const pages = await pipeline.pagesToPrint(copy);
      if (isRefusal(pages)) return pages;
      const composed = await compose(pages, (page) => (cutting.page.value = page));
      cutting.page.value = undefined;
      const bytes = new Uint8Array(await file.arrayBuffer());
      const answer = await pipeline.cutPdf(copy, bytes, composed, forShop.value);
      if (isRefusal(answer)) return answer;
      if ('fault' in answer) {
        return { refusal: fill(FAULTS[answer.fault], { pages: composed.summary.pages }) };
      }
      cut.value = { ...answer, id: manuscript.id, copy, from, pdf: file };
      announce(words.ready);
      return answer;
    });

  const dropped = droppedPdf.value;
  useEffect(() => {
    droppedPdf.value = undefined;
    void take(dropped);
  }, [dropped]);

  return (
    <section class="stack">
      <h2>{words.paper}</h2>
      <ol class="steps">
        <li class="card stack">
          <h3>{words.save}</h3>
          <p>{words.saveHow}</p>
          <ul>
            <li>{words.saveDestination}</li>
            <li>{words.saveRest}</li>
          </ul>
          {!('userAgentData' in navigator) && <p class="hint">{words.saveChromium}</p>}
          <div class="row">
            <Button kind="primary" icon={Printer} {...saving.controls} onClick={() => void save()}>
              {words.openDialog}
            </Button>
          </div>
          <Report manuscript={manuscript} task={saving} />
        </li>
        <li class="card stack">
          <h3>{words.finish}</h3>
          <p>{words.finishHow}</p>
          <div class="pdf-drop row">
            {words.drop}
            <Button
              icon={FileUp}
              {...cutting.controls}
              onClick={() => void pickFiles({ accept: '.pdf' }).then(([file]) => take(file))}
            >
              {words.choosePdf}
            </Button>
          </div>
          <label class="row">
            <input
              type="checkbox"
              checked={forShop}
              {...cutting.controls}
              onClick={(event) => cutting.doing.value && event.preventDefault()}
              onChange={() => {
                forShop.value = !forShop.value;
                if (made?.from === manuscript.files.peek()) void take(made.pdf);
              }}
            />
            {words.forShop}
          </label>
          <Report manuscript={manuscript} task={cutting} />
        </li>
      </ol>
      {made && <Downloads manuscript={manuscript} copy={copy} made={made} />}
    </section>
  );
}

function Downloads({ manuscript, copy, made }: Props & { made: Cut }) {
  const card = useRef<HTMLDivElement>(null);
  // On a small screen, they would arrive out of sight.
  useEffect(() => {
    if (made.from === manuscript.files.peek()) card.current?.scrollIntoView({ block: 'nearest' });
  }, [made]);
  const { files, downloads = [] } = made;
  const named = (file: string) => fileName(manuscript, copy, file);
  const all = () =>
    zipSync(Object.fromEntries([...files].map(([file, bytes]) => [named(file), bytes])), {
      level: 0,
    });
  return (
    <div ref={card} class="card stack">
      <h3>{words.ready}</h3>
      {made.from !== manuscript.files.value && <p class="caution">{words.outdated}</p>}
      <ul class="offers">
        {downloads.map(({ title, use, links }) => (
          <li key={title}>
            <div>
              <b>{title}</b>
              <p class="hint">{use}</p>
            </div>
            <div class="row">
              {links.map(({ file, label }) => (
                <Button
                  key={file}
                  icon={DownloadIcon}
                  aria-label={fill(words.downloadNamed, { title, label })}
                  onClick={() => saveFile(named(file), files.get(file) ?? '')}
                >
                  {links.length > 1 ? label : 'PDF'}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <div class="row">
        <Button onClick={() => saveFile(named('pdfs.zip'), all())}>{words.downloadAll}</Button>
      </div>
    </div>
  );
}
