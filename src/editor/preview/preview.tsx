import type { PaneProps } from '../state/manuscript.ts';

export function Preview({ manuscript }: PaneProps) {
  return <div class="empty">{manuscript.book.value?.title}</div>;
}
