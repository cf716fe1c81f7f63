import { element } from '../../browser/dom.ts';

const GAP = 8;

/** Shows a result beside what was clicked, over the page, so that nothing moves. */
export function showBubble(source: HTMLElement, ...content: (Node | string)[]): void {
  // One made afresh can stand on another, for dice within a list of results.
  const bubble = element('div', { className: 'bubble', popover: 'auto' }, ...content);
  bubble.ontoggle = ({ newState }) => newState === 'closed' && bubble.remove();
  // Within the landmark, and in a place where no chapter's style sheet reaches it.
  document.querySelector('main')?.append(bubble);
  bubble.style.left = '0';
  bubble.showPopover({ source });
  const { left, width, top, bottom } = source.getBoundingClientRect();
  const above = top - (document.querySelector('header')?.offsetHeight ?? 0) - 2 * GAP;
  const below = innerHeight - bottom - 2 * GAP;
  bubble.style.maxHeight = `${Math.max(above, below)}px`;
  const { offsetWidth, offsetHeight } = bubble;
  const furthest = document.documentElement.clientWidth - offsetWidth - GAP;
  const centred = left + (width - offsetWidth) / 2;
  // A lone total keeps clear of the finger; a list takes the roomier side, roll after roll.
  const rises = above > (source.matches('button') ? below : offsetHeight);
  bubble.style.left = `${scrollX + Math.max(GAP, Math.min(centred, furthest))}px`;
  bubble.style.top = `${scrollY + (rises ? top - offsetHeight - GAP : bottom + GAP)}px`;
}
