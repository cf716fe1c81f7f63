/** The bar that lies over every page in development. Its words are for the author, like `check`'s. */
import { all, element } from '../../../../browser/dom.ts';
import type { Message } from '../../../../model/book.ts';
import { PREVIEW_EVENT, type PreviewReport } from '../../../../model/preview-report.ts';
import css from './overlay.css?inline';
import './pin-line.ts';
import { keepPlace } from './place.ts';
import { REVISION, type Status } from './status.ts';
import { themeMenu } from './theme-menu.ts';

const host = document.createElement('rollfold-messages');
const bar = element('aside', { popover: 'manual', ariaLabel: 'Rollfold' });
host.attachShadow({ mode: 'open' }).append(element('style', {}, css), bar);
// Outside the body, which the print preview takes over.
document.documentElement.append(host);

const isPreview = /\/print-preview(\.html)?$/.test(location.pathname);
const faults = all('[data-fault]').map(({ dataset }) => JSON.parse(dataset.fault ?? '') as Message);
let report: PreviewReport | undefined;

function show({ revision, messages, themes }: Status): void {
  // A save may have come while this page was loading, and so not listening.
  if (revision !== (ownRevision() ?? revision)) return location.reload();
  const tools = themes && [
    isPreview ? element('a', { href: 'index.html' }, 'Site') : previewLink(),
    isPreview && element('output', {}, pageCount()),
    themeMenu(themes, (id) => import.meta.hot?.send('rollfold:try-theme', id)),
  ];
  const parts = [messages.length > 0 && list(messages), tools && element('nav', {}, ...tools)];
  bar.replaceChildren(...parts.filter((part) => !!part));
  // The preview zooms and scales the whole document. The top layer escapes only the scaling.
  bar.style.zoom = String(1 / Number(document.documentElement.style.zoom || 1));
  bar.togglePopover(bar.hasChildNodes());
}

function ownRevision(): number | undefined {
  const [load] = performance.getEntriesByType(
    'navigation',
  ) as Partial<PerformanceNavigationTiming>[];
  return load?.serverTiming?.find(({ name }) => name === REVISION)?.duration;
}

function previewLink(): HTMLElement {
  const { page } = document.documentElement.dataset;
  const href = `print-preview.html${page ? `#chapter=${encodeURIComponent(page)}` : ''}`;
  return element('a', { href }, 'Print preview');
}

function pageCount(): string {
  if (!report) return 'Laying out…';
  const { pages, blanks } = report;
  return `${pages} pages${blanks > 0 ? `, ${blanks} blank` : ''}`;
}

const OPEN = 'rollfold:messages-open';

function noteOpening({ currentTarget }: Event): void {
  const wasOpen = (currentTarget as Element).matches('[open] > *');
  sessionStorage.setItem(OPEN, String(!wasOpen));
}

/** What `rollfold check` or `build` would say. Errors open it; warnings wait to be asked. */
function list(messages: Message[]): HTMLElement {
  const errors = messages.filter(({ severity }) => severity === 'error');
  const warnings = messages.filter(({ severity }) => severity === 'warning');
  const items = [...errors, ...warnings].map(({ severity, file, line, message, rule }) =>
    element(
      'li',
      { className: severity },
      file !== '.' && element('b', {}, `${file}:${line}`),
      ` ${message} `,
      element('i', {}, rule),
    ),
  );
  return element(
    'details',
    {
      className: errors.length > 0 ? 'error' : 'warning',
      open: errors.length > 0 || sessionStorage.getItem(OPEN) === 'true',
    },
    element(
      'summary',
      { onclick: noteOpening },
      `Errors: ${errors.length} · Warnings: ${warnings.length}`,
    ),
    element('ul', {}, ...items),
  );
}

const ask = () => import.meta.hot?.send('rollfold:ask', [...faults, ...(report?.messages ?? [])]);

import.meta.hot?.on('rollfold:status', show);
addEventListener(PREVIEW_EVENT, (event) => {
  report = (event as CustomEvent<PreviewReport>).detail;
  ask();
});
ask();
// By then the print preview's script has begun to set its pages.
addEventListener('DOMContentLoaded', () => void keepPlace());
