import type {} from '../../../../../print/pages/report.ts';
import { type Passage, passageInView, returnTo } from '../../../../browser/preview/passage.ts';
import { arrive } from '../../../../site/client/arrive.ts';

const KEY = `rollfold:passage:${location.pathname}`;
/** In pixels, above a chapter's first page. */
const SURROUND = 24;

/** Returns to the passage that was in view before the page was reloaded. */
export async function keepPlace(): Promise<void> {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isAgain = window.booklet !== undefined || load?.type === 'reload';
  const last = isAgain && (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Passage | null);
  let arrivedAt: number | undefined = undefined;
  // A fault may have taken the passage's place. It is kept until the author scrolls elsewhere.
  addEventListener('pagehide', () => {
    if (!last || scrollY !== (arrivedAt ?? scrollY)) save();
    history.scrollRestoration = 'auto';
  });
  if (!isAgain) return;

  // The browser would restore the position before there were pages, or on a page that is only a fault.
  history.scrollRestoration = 'manual';
  await Promise.allSettled([window.booklet]);
  if (goToChapter()) save();
  else if (last) await arrive(() => returnTo(last));
  arrivedAt = scrollY;
}

const save = () => sessionStorage.setItem(KEY, JSON.stringify(passageInView() ?? null));

/** A chapter's page on the site links to the print preview as `#chapter=SLUG`. That holds for one visit. */
function goToChapter(): boolean {
  const slug = new URLSearchParams(location.hash.slice(1)).get('chapter');
  if (slug === null) return false;
  history.replaceState(null, '', location.pathname);
  const first = document.querySelector(`[data-page-chapter="${CSS.escape(slug)}"]`);
  if (first) scrollBy(0, first.getBoundingClientRect().top - SURROUND);
  return first !== null;
}
