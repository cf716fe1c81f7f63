import { isMarginless, type PageBox, setMarginless } from '../pagedjs.ts';

/** What was set on a page, as text. XML keeps nestings that a script can make and HTML's parser would undo. */
export interface SavedPage {
  text: string;
  notes: string;
  /** The style of the box that holds both, which shares out its depth. */
  style: string;
  isMarginless: boolean;
  blank: boolean | undefined;
}

export function savePage({ element, area, wrapper, foot, blank }: PageBox): SavedPage {
  const xml = new XMLSerializer();
  return {
    text: xml.serializeToString(wrapper),
    notes: xml.serializeToString(foot),
    style: area.parentElement?.style.cssText ?? '',
    isMarginless: isMarginless(element),
    blank,
  };
}

/** Fills a new page as the saved one was. False if it held a character or a name that XML can't. */
export function restorePage(page: PageBox, saved: SavedPage): boolean {
  setMarginless(page.element, saved.isMarginless);
  page.blank = saved.blank;
  page.area.parentElement?.setAttribute('style', saved.style);
  return fill(page.wrapper, saved.text) && fill(page.foot, saved.notes);
}

function fill(element: HTMLElement, xml: string): boolean {
  const parsed = new DOMParser().parseFromString(xml, 'application/xhtml+xml');
  if (parsed.querySelector('parsererror')) return false;
  for (const { name, value } of parsed.documentElement.attributes) {
    if (name !== 'xmlns') element.setAttribute(name, value);
  }
  element.append(...parsed.documentElement.childNodes);
  return true;
}
