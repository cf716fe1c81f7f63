import { Upload } from 'lucide-preact';
import { slugify } from '../../book/names.ts';
import { chapterExtension } from '../../model/chapter-paths.ts';
import { show } from '../frame/view.ts';
import { type Content, type Files, freeName, isPicture, isSame } from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog, tell } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { pickFiles } from '../ui/pick-files.ts';
import { count, fill } from '../ui/translation.ts';
import { pictureMarkup, withBlock } from './markup.ts';
import { askPlacing } from './placing.tsx';
import { addressOf, Thumbnail } from './thumbnail.tsx';
import { words } from './words.ts';

const MOST_MEGABYTES = 50;

export const picturesAmong = (files: Files): [string, Content][] =>
  [...files].filter(([name]) => isPicture(name)).sort(([a], [b]) => a.localeCompare(b));

export const pickPictures = (multiple = false): Promise<File[]> =>
  pickFiles({ accept: '.png,.jpg,.jpeg,.webp,.avif,.gif,.svg', multiple });

async function canShow(name: string, bytes: Uint8Array): Promise<boolean> {
  const image = Object.assign(new Image(), { src: addressOf(name, bytes) });
  const isWhole = await new Promise<boolean>((resolve) => {
    image.onload = image.onerror = (event) => resolve((event as Event).type === 'load');
  });
  URL.revokeObjectURL(image.src);
  return isWhole;
}

/** Keeps a picture with the book, and gives its name there. One that the book has is not kept twice. */
async function keep(manuscript: Manuscript, file: File): Promise<string | undefined> {
  const refuse = async (reason: string) =>
    void (await tell(words.refusedTitle, fill(reason, { name: file.name, limit: MOST_MEGABYTES })));
  if (file.size > MOST_MEGABYTES * 2 ** 20) return refuse(words.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isPicture(file.name) || !(await canShow(file.name, bytes))) return refuse(words.unreadable);

  const files = manuscript.files.peek();
  const [known] = picturesAmong(files).find(([, content]) => isSame(content, bytes)) ?? [];
  const [, stem = '', ending = ''] = /(.*)(\.\w+)$/.exec(file.name.toLowerCase()) ?? [];
  const name = known ?? freeName(files, `pictures/${slugify(stem) || 'picture'}${ending}`);
  manuscript.edit({ [name]: bytes });
  return name;
}

/** Asks about one of the book's pictures, and writes it in at the cursor. */
export async function placePicture(manuscript: Manuscript, name: string): Promise<void> {
  const content = manuscript.files.peek().get(name);
  if (!chapterExtension.test(manuscript.file.peek())) return void notify(words.noChapter);
  const placing = content && (await askPlacing(name, content));
  const { file, line } = manuscript.cursor.peek();
  const text = manuscript.text(file);
  if (!placing || text === undefined) return;
  // An opener is written straight after the title.
  const title = text.split('\n', line).findLastIndex((each) => each.startsWith('# ')) + 1;
  const after = (placing.place === 'opener' && title) || line;
  const [changed, at] = withBlock(text, after, pictureMarkup(file, name, placing));
  manuscript.edit({ [file]: changed });
  manuscript.goTo({ file, line: at, column: (changed.split('\n')[at - 1]?.length ?? 0) + 1 });
}

/** Keeps pictures that were dropped, pasted or picked. A lone one is placed at once. */
export async function addPictures(manuscript: Manuscript, files: File[]): Promise<void> {
  const names: string[] = [];
  for (const file of files) names.push(...[(await keep(manuscript, file)) ?? []].flat());
  const [first] = names;
  if (!first) return;
  if (names.length === 1) return placePicture(manuscript, first);
  show('pictures');
  notify(count(words.added, names.length));
}

/** Lets the author pick one of the book's pictures, or add one. Gives its path within the book. */
export async function choosePicture(manuscript: Manuscript): Promise<string | undefined> {
  const pictures = picturesAmong(manuscript.files.peek());
  const chosen =
    pictures.length === 0
      ? (await pickPictures())[0]
      : await showDialog<string | File>((close) => (
          <Dialog
            title={words.choose}
            size="large"
            onClose={() => close()}
            actions={
              <Button
                kind="primary"
                icon={Upload}
                onClick={() => void pickPictures().then(([file]) => file && close(file))}
              >
                {words.fromDevice}
              </Button>
            }
          >
            <ul class="gallery">
              {pictures.map(([name, content]) => (
                <li key={name}>
                  <button onClick={() => close(name)}>
                    <Thumbnail name={name} content={content} />
                    {name.split('/').pop()}
                  </button>
                </li>
              ))}
            </ul>
          </Dialog>
        ));
  return chosen instanceof File ? keep(manuscript, chosen) : chosen;
}

export async function insertPicture(manuscript: Manuscript): Promise<void> {
  const name = await choosePicture(manuscript);
  if (name) await placePicture(manuscript, name);
}
