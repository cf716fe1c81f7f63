import type { PaneProps } from '../state/manuscript.ts';

export function Settings({ manuscript }: PaneProps) {
  return <div class="empty">{manuscript.book.value?.title}</div>;
}
