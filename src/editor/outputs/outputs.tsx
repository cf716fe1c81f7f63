import type { PaneProps } from '../state/manuscript.ts';

export function Outputs({ manuscript }: PaneProps) {
  return <div class="empty">{manuscript.book.value?.title}</div>;
}
