import { marksOf } from '../marks.ts';
import type { TextBlock, Place } from '../report.ts';

/** Elements that are printed as one thing: never cut, and with no text to check. */
export const OPAQUE = 'svg, math, select, textarea, canvas, progress, meter';

/** Covers, contents and index are made from the settings. */
export function placeOf(element: Element): Place {
  const file = marksOf(element.closest<HTMLElement>('[data-file]')).file ?? 'book.yaml';
  // A component has no line of its own; what comes before it is close.
  for (let near: Element | null = element; near && !near.matches('[data-file]');) {
    const line = near.getAttribute('data-line');
    if (line) return { file, line: Number(line) };
    near = near.previousElementSibling ?? near.parentElement;
  }
  return { file, line: 1 };
}

/**
 * Names every element that holds text, in `data-block`, and returns those texts for the loss
 * check. On the way it removes what styles hide and the white space between blocks, so that every
 * node left takes room on a page.
 */
export function listBlocks(galley: HTMLElement): Map<string, TextBlock> {
  const blocks = new Map<string, TextBlock>();
  let [section, count] = [0, 0];
  // Each change waits until all styles have been read, or the next read would compute them again.
  const changes: (() => void)[] = [];

  function read(
    element: Element,
    holder: { element: Element; block?: TextBlock },
    inline: boolean,
  ) {
    // Counted within its section, so that an edit renames nothing in another.
    if (element.parentElement === galley) [section, count] = [section + 1, 0];
    const children = [...element.childNodes];
    const displays = children.map((node) => (node instanceof Element ? displayOf(node) : 'inline'));
    children.forEach((node, index) => {
      const display = displays[index] ?? '';
      if (node instanceof Text && /[^ \t\r\n]/.test(node.data)) {
        if (!holder.block) {
          holder.block = { ...placeOf(holder.element), text: '' };
          const name = `${section}-${count++}`;
          blocks.set(name, holder.block);
          changes.push(() => holder.element.setAttribute('data-block', name));
        }
        holder.block.text += node.data;
      } else if (node instanceof Text) {
        const sides = [displays[index - 1], displays[index + 1]];
        if (sides.every((side) => (side ? isInline(side) : inline)) || element.closest('pre')) {
          if (holder.block) holder.block.text += ' ';
          // Of a section's own children, only elements flow.
          if (element.parentElement === galley) changes.push(() => wrapInSpan(node));
        } else changes.push(() => node.remove());
      } else if (!(node instanceof Element) || display === 'none') {
        changes.push(() => node.remove());
      } else if (!node.matches(`${OPAQUE}, [data-added]`)) {
        const scrolls = !isInline(display) && /auto|scroll/.test(getComputedStyle(node).overflow);
        if (scrolls) changes.push(() => node.classList.add('unscrolled'));
        read(node, isInline(display) ? holder : { element: node }, isInline(display));
      }
    });
  }

  read(galley, { element: galley }, false);
  changes.forEach((change) => change());
  return blocks;
}

const isInline = (display: string) => /^(inline|ruby|math|contents|none)/.test(display);

function displayOf(element: Element): string {
  // A hidden drawing may hold symbols that others use.
  if (element instanceof SVGElement) return 'inline';
  const style = getComputedStyle(element);
  const { display, visibility, clipPath } = style;
  const clip = style.getPropertyValue('clip');
  // The usual ways to keep words for screen readers alone.
  const hidden = /^rect\((?:[01]px,? ?){4}\)$/.test(clip) || clipPath === 'inset(50%)';
  return visibility === 'visible' && !hidden ? display : 'none';
}

export function wrapInSpan(text: Text): void {
  const span = document.createElement('span');
  text.replaceWith(span);
  span.append(text);
}
