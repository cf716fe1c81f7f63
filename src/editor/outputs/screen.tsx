import { BookText, Dices, FolderArchive, Globe } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { saveFile } from '../../browser/files.ts';
import { backUp } from '../shelf/backup.ts';
import { openBook } from '../shelf/session.ts';
import { noteSiteId } from '../shelf/site-id.ts';
import { pipeline } from '../pipeline/index.ts';
import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { fileName } from './file-name.ts';
import type { Copy, Made, Refusal } from './make.ts';
import { isRefusal, Report, useTask } from './task.tsx';
import { words } from './words.ts';

/** The outputs that need no print dialog. */
export function Screen({ manuscript, copy }: PaneProps & { copy: Copy }) {
  const task = useTask();
  const get = (make: () => Promise<Made | Refusal>) => () =>
    void task.run(words.working, async () => {
      const book = openBook.peek();
      const made = await make();
      if (isRefusal(made)) return made;
      for (const [file, bytes] of made.files) {
        const name = fileName(manuscript, copy, file);
        saveFile(name, bytes);
        notify(fill(words.downloaded, { name }));
      }
      if (book && made.siteId) await noteSiteId(book, made.siteId);
      return made;
    });
  return (
    <section class="stack">
      <h2>{words.screen}</h2>
      <div class="card stack">
        <ul class="offers">
          <Offer title={words.site} use={words.siteUse}>
            <Button
              kind="primary"
              icon={Globe}
              {...task.controls}
              onClick={get(() => pipeline.makeSite(copy))}
            >
              {words.siteGet}
            </Button>
          </Offer>
          <Offer title={words.epub} use={words.epubUse}>
            <Button icon={BookText} {...task.controls} onClick={get(() => pipeline.makeEpub(copy))}>
              {words.epubGet}
            </Button>
          </Offer>
          {Boolean(manuscript.book.value?.tables.length) && (
            <Offer title={words.tables} use={words.tablesUse}>
              {(['foundry', 'json'] as const).map((format) => (
                <Button
                  key={format}
                  icon={Dices}
                  {...task.controls}
                  onClick={get(() => pipeline.makeTables(copy, format))}
                >
                  {words[format]}
                </Button>
              ))}
            </Offer>
          )}
          <Offer title={words.source} use={words.sourceUse}>
            <Button icon={FolderArchive} onClick={() => openBook.value && backUp(openBook.value)}>
              {words.sourceGet}
            </Button>
          </Offer>
        </ul>
        <Report manuscript={manuscript} task={task} />
      </div>
    </section>
  );
}

function Offer(props: { title: string; use: string; children: ComponentChildren }) {
  return (
    <li>
      <div>
        <b>{props.title}</b>
        <p class="hint">{props.use}</p>
      </div>
      <div class="row">{props.children}</div>
    </li>
  );
}
