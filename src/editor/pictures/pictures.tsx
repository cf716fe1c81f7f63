import { Download, Ellipsis, ImagePlus, TextCursorInput, Trash2 } from 'lucide-preact';
import { saveFile } from '../../browser/files.ts';
import { bytesOf, type Content } from '../state/files.ts';
import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { fileSize } from '../ui/formats.ts';
import { Menu } from '../ui/menu.tsx';
import { notifyWithUndo } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { addPictures, pickPictures, picturesAmong, placePicture } from './add.tsx';
import { Thumbnail } from './thumbnail.tsx';
import { words } from './words.ts';

export function Pictures({ manuscript }: PaneProps) {
  const pictures = picturesAmong(manuscript.files.value);
  const add = async () => addPictures(manuscript, await pickPictures(true));
  return (
    <div class="sheet">
      <header class="sheet-heading">
        <h2>{words.title}</h2>
        <Button kind="primary" icon={ImagePlus} onClick={() => void add()}>
          {words.add}
        </Button>
        <p>{words.about}</p>
      </header>
      {pictures.length === 0 && <p class="empty">{words.none}</p>}
      <ul class="gallery">
        {pictures.map(([path, content]) => (
          <Picture key={path} manuscript={manuscript} path={path} content={content} />
        ))}
      </ul>
    </div>
  );
}

function Picture({ manuscript, path, content }: PaneProps & { path: string; content: Content }) {
  const name = path.split('/').pop() ?? path;
  const isNamed = [...manuscript.files.value.values()].some(
    (text) => typeof text === 'string' && (text.includes(name) || text.includes(encodeURI(name))),
  );
  const place = () => void placePicture(manuscript, path);
  function remove() {
    manuscript.edit({ [path]: null }, { label: fill(words.deleting, { name }) });
    notifyWithUndo(fill(words.deleted, { name }), () => manuscript.edit({ [path]: content }));
  }
  return (
    <li>
      <button aria-label={fill(words.placeNamed, { name })} onClick={place}>
        <Thumbnail name={path} content={content} />
      </button>
      <p title={path}>
        {name}
        <small class="hint">
          {fileSize(content.length)}
          {!isNamed && ` · ${words.unused}`}
        </small>
      </p>
      <Menu
        kind="quiet"
        icon={Ellipsis}
        label={fill(words.actions, { name })}
        items={[
          { label: words.place, icon: TextCursorInput, run: place },
          { label: words.download, icon: Download, run: () => saveFile(name, bytesOf(content)) },
          'rule',
          { label: words.delete, icon: Trash2, run: remove },
        ]}
      />
    </li>
  );
}
