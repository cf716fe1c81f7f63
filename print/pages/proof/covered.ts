/** Finds text that a picture or a box is painted over. */

/** Places along a line, as shares of its length. */
const SAMPLES = [0.15, 0.5, 0.85];
const SOLID = 0.9;

/** Whether an element paints anything that could hide text. Highlighted words only adjoin theirs. */
export const mayCover = (element: Element, style: CSSStyleDeclaration): boolean =>
  element.matches('img, svg') ||
  (alphaOf(style.backgroundColor) > SOLID &&
    !(style.display === 'inline' && style.position === 'static'));

/** Whether one of `covers` hides part of a text. Few overlap it, and only those are looked at closely. */
export function isCovered(text: Text, covers: Map<Element, DOMRect>): boolean {
  const range = new Range();
  range.selectNode(text);
  const points = [...range.getClientRects()]
    .filter(({ width }) => width > 1)
    .flatMap(({ left, top, width, height }) =>
      SAMPLES.map((along) => ({ x: left + width * along, y: top + height / 2 })),
    );
  return points.some(({ x, y }) => {
    for (const [cover, { left, right, top, bottom }] of covers) {
      const over = x > left && x < right && y > top && y < bottom;
      if (over && !cover.contains(text)) return isHiddenAt(text, x, y);
    }
    return false;
  });
}

/** The browser knows the order of painting, but answers only for what is in its window. */
function isHiddenAt(text: Text, x: number, y: number): boolean {
  const [fromX, fromY] = [scrollX, scrollY];
  scrollBy(x - innerWidth / 2, y - innerHeight / 2);
  const [nowX, nowY] = [x - (scrollX - fromX), y - (scrollY - fromY)];
  const stack = document.elementsFromPoint(nowX, nowY);
  const own = stack.findIndex((element) => element.contains(text));
  const hidden = stack.slice(0, Math.max(own, 0)).some((one) => isSolidAt(one, nowX, nowY));
  scrollTo(fromX, fromY);
  return hidden;
}

function isSolidAt(element: Element, x: number, y: number): boolean {
  for (let each: Element | null = element; each; each = each.parentElement) {
    const { opacity, mixBlendMode, maskImage } = getComputedStyle(each);
    if (Number(opacity) < SOLID || mixBlendMode !== 'normal' || maskImage !== 'none') return false;
  }
  const { backgroundColor, fill, fillOpacity } = getComputedStyle(element);
  if (element instanceof SVGGeometryElement) return alphaOf(fill) * Number(fillOpacity) > SOLID;
  if (alphaOf(backgroundColor) > SOLID) return true;
  if (!(element instanceof HTMLImageElement)) return false;

  const { left, top, width, height } = element.getBoundingClientRect();
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  canvas?.drawImage(element, left - x, top - y, width, height);
  return (canvas?.getImageData(0, 0, 1, 1).data[3] ?? 0) / 255 > SOLID;
}

/** Of a computed colour. */
const alphaOf = (colour: string) =>
  colour.endsWith(')') ? Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1) : 0;
