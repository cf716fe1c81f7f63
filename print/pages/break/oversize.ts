import { OPAQUE } from '../measure/blocks.ts';
import { originOf } from '../origins.ts';

/** In pixels: how far text may hang into a margin. */
const SLACK = 8;
/** Down to this scale a block keeps its arrangement. */
const LEGIBLE = 0.75;
const SMALLEST = 0.3;

/**
 * Finds a block that the browser can neither wrap nor break, and whose text so runs off the text
 * area, and takes one step towards making it fit. False if there is none, or no step is left.
 */
export function mendOversize(wrapper: HTMLElement, area: HTMLElement): boolean {
  const fits = area.scrollWidth <= area.clientWidth && area.scrollHeight <= area.clientHeight;
  if (fits) return false;
  const bounds = area.getBoundingClientRect();
  return [...wrapper.querySelectorAll<HTMLElement>('.chapter > :not(.art)')].some((block) => {
    const { right, bottom } = reachOf(block);
    if (right <= bounds.right + SLACK && bottom <= bounds.bottom + SLACK) return false;
    const { left, top } = block.getBoundingClientRect();
    const across = (bounds.right - left) / (right - left);
    const down = (bounds.bottom - top) / (bottom - top);
    return reduce(block, Math.min(across, down));
  });
}

/** Scales a block down a little; if that isn't enough, undoes its layout; then scales it further. */
export function reduce(block: HTMLElement, by: number): boolean {
  const scale = Number(block.style.zoom || 1) * Math.min(by, 0.97);
  const undo = scale < LEGIBLE && !block.classList.contains('unstacked');
  if (!undo && scale < SMALLEST) return false;
  // The source too, since the rest of the block may go to the next page.
  for (const each of [block, originOf(block)]) {
    each.style.zoom = undo ? '' : String(scale);
    if (undo) each.classList.add('unstacked');
  }
  return true;
}

function reachOf(block: Element): { right: number; bottom: number } {
  const extent = { right: -Infinity, bottom: -Infinity };
  const probe = new Range();
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement?.closest(OPAQUE)) continue;
    probe.selectNode(walker.currentNode);
    const { right, bottom, width } = probe.getBoundingClientRect();
    if (width === 0) continue;
    extent.right = Math.max(extent.right, right);
    extent.bottom = Math.max(extent.bottom, bottom);
  }
  return extent;
}
