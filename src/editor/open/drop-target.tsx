import { FileDown } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { droppedFolders } from './dropped.ts';
import { openFiles, openFolders } from './open.tsx';
import { words } from './words.ts';

/** A dialog, or a part marked `data-drop-zone`, has its own use for a file. */
const isTaken = ({ target }: Event) =>
  !!document.querySelector(':modal') ||
  (target instanceof Element && !!target.closest('[data-drop-zone]'));

/** Takes files that are dropped anywhere, and pictures that are pasted. */
export function DropTarget() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const ended = new AbortController();
    const early = { capture: true, signal: ended.signal };
    let leaving: ReturnType<typeof setTimeout> | undefined;

    function onDrag(event: DragEvent) {
      const data = event.dataTransfer;
      if (!data?.types.includes('Files')) return;
      // Left alone, the browser would show the file in place of the editor.
      event.preventDefault();
      setOver(event.type === 'dragover' && !isTaken(event));
      // A drag that is called off sends no event that can be relied on.
      clearTimeout(leaving);
      leaving = setTimeout(() => setOver(false), 600);
      if (isTaken(event)) return;
      event.stopPropagation();
      if (event.type !== 'drop') return;
      const folders = droppedFolders(data);
      void (folders ? openFolders(folders) : openFiles([...data.files]));
    }

    function onPaste(event: ClipboardEvent) {
      const data = event.clipboardData;
      // Word and Excel put a picture of the copied text beside the text itself.
      if (!data?.files.length || data.types.includes('text/rtf') || isTaken(event)) return;
      if (data.types.includes('text/html') && /\s/.test(data.getData('text/plain').trim())) return;
      event.preventDefault();
      event.stopPropagation();
      void openFiles([...data.files]);
    }

    addEventListener('dragover', onDrag, early);
    addEventListener('drop', onDrag, early);
    addEventListener('paste', onPaste, early);
    return () => ended.abort();
  }, []);

  return (
    <div class="drop-target" hidden={!isOver}>
      <div>
        <FileDown aria-hidden />
        <h2>{words.dropHere}</h2>
        <p>{words.dropKinds}</p>
      </div>
    </div>
  );
}
