import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';

export function Chapters({ manuscript }: PaneProps) {
  return (
    <div class="stack">
      {manuscript.book.value?.chapters.map(({ file, title }) => (
        <Button key={file} kind="quiet" onClick={() => manuscript.goTo({ file, line: 1 })}>
          {title}
        </Button>
      ))}
    </div>
  );
}
