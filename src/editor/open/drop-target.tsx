import { FileDown } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { droppedFolders } from './dropped.ts';
import { openFiles, openFolders } from './open.tsx';
import { words } from './words.ts';

const isBehindDialog = () => !!document.querySelector(':modal');

/** Takes files that are dropped anywhere, and pictures that are pasted. */
export function DropTarget() {
  const [dragged, setDragged] = useState<'pictures' | 'files' | undefined>(undefined);
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    let leaving: ReturnType<typeof setTimeout> | undefined;

    function onDrag(event: DragEvent) {
      const data = event.dataTransfer;
      if (!data?.types.includes('Files')) return;
      // Left alone, the browser would show the file in place of the editor.
      event.preventDefault();
      if (isBehindDialog()) return;
      const arePictures = [...data.items].every(({ type }) => type.startsWith('image/'));
      const kind = arePictures ? 'pictures' : 'files';
      setDragged(event.type === 'drop' ? undefined : kind);
      // A drag that is called off sends no event that can be relied on.
      clearTimeout(leaving);
      leaving = setTimeout(() => setDragged(undefined), 600);
      if (event.type !== 'drop') return;
      const folders = droppedFolders(data);
      void (folders ? openFolders(folders) : openFiles([...data.files]));
    }

    function onPaste(event: ClipboardEvent) {
      const data = event.clipboardData;
      // Word and Excel put a picture of the copied text beside the text itself.
      if (!data?.files.length || data.types.includes('text/rtf') || isBehindDialog()) return;
      if (data.types.includes('text/html') && /\s/.test(data.getData('text/plain').trim())) return;
      event.preventDefault();
      event.stopPropagation();
      void openFiles([...data.files]);
    }

    addEventListener('dragover', onDrag, { signal });
    addEventListener('drop', onDrag, { signal });
    addEventListener('paste', onPaste, { signal, capture: true });
    return () => ended.abort();
  }, []);

  return (
    // A picture is dropped at a place in the text, which must stay in view.
    <div class="drop-target" data-dragged={dragged} hidden={dragged !== 'files'}>
      <div>
        <FileDown aria-hidden />
        <h2>{words.dropHere}</h2>
        <p>{words.dropKinds}</p>
      </div>
    </div>
  );
}
