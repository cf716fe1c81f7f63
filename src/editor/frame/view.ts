import { computed, signal } from '@preact/signals';

export type View = 'write' | 'themes' | 'settings' | 'pictures' | 'versions' | 'outputs';

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return computed(() => matches.value);
}

/** Too narrow for two panes, so the preview takes turns with the rest. As in `frame.css`. */
export const isNarrow = media('(width < 46rem)');
/** Wide enough for the chapters to stand beside the text. Otherwise they are a drawer. */
export const isWide = media('(width >= 78rem)');

/** What stands beside the preview. */
export const view = signal<View>('write');
export const isPreviewsTurn = signal(false);
export const isPreviewShown = computed(() => !isNarrow.value || isPreviewsTurn.value);
export const areChaptersShown = signal(isWide.peek());
isWide.subscribe((wide) => (areChaptersShown.value = wide));

export function show(wanted: View | 'preview'): void {
  isPreviewsTurn.value = wanted === 'preview';
  if (wanted !== 'preview') view.value = wanted;
}
