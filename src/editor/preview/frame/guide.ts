/** The editor's script within a preview's frame. It speaks with the editor through one port. */
import { expose } from 'comlink';
import { blockAt, placeOf, shiftLines } from '../../../browser/preview/lines.ts';
import { onMapClick } from '../../../browser/preview/map-clicks.ts';
import { type Passage, passageInView, returnTo } from '../../../browser/preview/passage.ts';
import { type Place, PREVIEW_EVENT, type PreviewReport } from '../../../model/preview-report.ts';
import { givingWay } from '../give-way.ts';
import { excerptAt, keepOpening, pagesAsHtml, replacePages } from './pages.ts';
import { replaceBlocks } from './site.ts';

export type FrameEvent =
  | { type: 'page'; number: number }
  | { type: 'jump'; place: Place }
  | { type: 'pin'; map: Place; at: [number, number] }
  | { type: 'link'; name: string; hash: string }
  | { type: 'away'; url: string };

let tell: (event: FrameEvent) => unknown = () => undefined;

const report = new Promise<PreviewReport>((resolve) =>
  addEventListener(PREVIEW_EVENT, (event) => resolve((event as CustomEvent<PreviewReport>).detail)),
);

// Where the frame shares the editor's thread, this lets keys through. Anywhere, it lets the frame be removed.
window.betweenBookletPages = givingWay((number) => tell({ type: 'page', number }));

if (document.getElementById('galley')) document.documentElement.style.background = 'none';

/** In pixels: a block this near the window's edge is as good as out of view. */
const EDGE = 48;

function bringIntoView(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const edge = Math.max(
    EDGE,
    parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0,
  );
  if (bottom > edge && top < innerHeight - EDGE && (top > 0 || bottom - top > innerHeight / 2))
    return;
  // A whole page is shown if it can be.
  const page = element.closest('[data-page-number]')?.getBoundingClientRect();
  const by =
    page && page.height < innerHeight
      ? page.top - Math.min(24, innerHeight - page.height)
      : top - innerHeight / 3;
  scrollBy({ top: by, behavior: 'instant' });
}

const guide = {
  listen(listener: typeof tell): void {
    tell = listener;
  },

  /** False of a booklet whose own script did not load. */
  isWhole: () => window.booklet !== undefined || !document.getElementById('galley'),

  /** Settles once there is something to look at. */
  async ready(): Promise<void> {
    await window.booklet;
    // A font is asked for only once text that needs it has been laid out.
    document.body.getBoundingClientRect();
    await document.fonts.ready;
  },

  report: () => report,
  passage: passageInView,
  returnTo: (passage: Passage) => returnTo(passage),
  shiftLines,
  excerptAt,
  pagesAsHtml,
  replacePages,
  replaceBlocks,

  follow(place: Place, { marked = false } = {}): void {
    const block = blockAt(place);
    if (!block) return;
    bringIntoView(block);
    const ring = (opacity: number) => `2px solid rgb(28 95 168 / ${opacity})`;
    const outline = [ring(0.7), ring(0.7), ring(0)];
    if (marked) block.animate({ outline, outlineOffset: ['3px', '3px'] }, 1200);
  },

  keepOpening,
};

export type Guide = typeof guide;

// Assigned, so that it replaces `STAND_IN`.
window.onmessage = ({ source, ports: [port] }) => {
  if (source === parent && port) expose(guide, port);
};

onMapClick((stage, at) => {
  const map = placeOf(stage.closest('.map') ?? stage);
  if (map) tell({ type: 'pin', map, at });
});

const CONTROLS =
  'button, input, select, textarea, label, summary, .roller-result, rollfold-dice, rollfold-map';

// The page's own scripts have had their turn by now. No link may take the frame anywhere.
addEventListener('click', (event) => {
  const target = event.target as Element;
  const href = target.closest('a')?.getAttribute('href');
  if (event.defaultPrevented) return;
  const isPaper = window.booklet !== undefined;
  const place = placeOf(target);
  if (href) event.preventDefault();
  if (href && !(isPaper && place)) return followLink(href);
  if (place && (isPaper || !target.closest(CONTROLS)) && getSelection()?.isCollapsed !== false) {
    tell({ type: 'jump', place });
  }
});

function followLink(href: string): void {
  const url = URL.parse(href, location.href);
  if (!url) return;
  const folder = new URL('.', location.href).href;
  const name =
    url.href.startsWith(folder) &&
    /^([^/]*)\.html$/.exec(url.pathname.split('/').at(-1) ?? '')?.[1];
  // Set this way, it adds no step to the history that the frame shares with the editor.
  if (href.startsWith('#')) location.replace(href);
  else if (name) tell({ type: 'link', name: decodeURIComponent(name), hash: url.hash });
  else if (url.origin !== location.origin) tell({ type: 'away', url: url.href });
}
