import { ChaptersButton } from '../frame/chapters-button.tsx';
import type { PaneProps } from '../state/manuscript.ts';

export function Writing({ manuscript }: PaneProps) {
  const file = manuscript.file.value;
  return (
    <>
      <div class="bar">
        <ChaptersButton />
      </div>
      <textarea
        class="spacer"
        aria-label={file}
        value={manuscript.text(file)}
        onInput={({ currentTarget }) => manuscript.edit({ [file]: currentTarget.value })}
      />
    </>
  );
}
