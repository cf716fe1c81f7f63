import { loadFault } from '../../src/model/messages.ts';
import { PREVIEW_EVENT, type PreviewReport } from '../../src/model/preview-report.ts';
import { findPageLosses } from '../check/losses.ts';
import type { LaidOut } from './report.ts';

/** In pixels, on each side of a spread. */
const SURROUND = 24;
/** In pixels. In a narrower window, two pages side by side would be too small to read. */
const NARROW = 520;

/** Shows the pages as spreads that fit the window. */
export function showSpreads(pages: HTMLElement): void {
  pages.classList.add('spreads');
  const fit = () => {
    // The window stays on the same pages as they grow and shrink.
    const share = scrollY / document.body.getBoundingClientRect().height;
    pages.classList.toggle('single', innerWidth < NARROW);
    const width = pages.offsetWidth + (innerWidth < NARROW ? 1 : 2) * SURROUND;
    pages.style.scale = String(Math.min(1, document.documentElement.clientWidth / width));
    const { height } = pages.getBoundingClientRect();
    document.body.style.height = `${height}px`;
    if (share > 0) scrollTo(0, share * height);
  };
  fit();
  addEventListener('resize', fit);
}

/** Tells a preview how the pages came out, with all that a build would say short of the PDF. */
export async function reportPages(booklet: Promise<LaidOut>): Promise<void> {
  let detail: PreviewReport;
  try {
    const { summary, messages, readProof } = await booklet;
    // The pages are shown first. Safari has no `requestIdleCallback`.
    await new Promise((resolve) => setTimeout(resolve, 100));
    const found = [...messages, ...findPageLosses(readProof())];
    detail = { pages: summary.pages, blanks: summary.blanks.length, messages: found };
  } catch (error) {
    const message = `The pages could not be laid out: ${(error as Error).message}`;
    detail = { pages: 0, blanks: 0, messages: [loadFault(message)] };
  }
  dispatchEvent(new CustomEvent(PREVIEW_EVENT, { detail }));
}
