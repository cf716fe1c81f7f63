// What every page needs. Anything larger is loaded when the reader asks for it.
import './contents.ts';
import { all, one, pageData } from '../../browser/dom.ts';
import '../../browser/double-tap.ts';
import { notify } from '../../browser/notice.ts';
import { say } from '../../browser/say.ts';
import { openStore } from '../../browser/storage.ts';
import { replaceFragment } from './arrive.ts';
import { keepOffline } from './offline.ts';
import { returnToPlace } from './place.ts';
import './scheme.ts';

const search = document.querySelector<HTMLDialogElement>('#rollfold-search');

function openSearch() {
  if (!search || search.open) return;
  search.showModal();
  one<HTMLInputElement>('input', search).select();
  void import('./search/dialog.ts');
}

document.querySelector('#rollfold-find')?.addEventListener('click', openSearch);
addEventListener('keydown', (event) => {
  const typing = (event.target as Element).matches('input, textarea, select, [contenteditable]');
  const held = event.ctrlKey || event.metaKey;
  if (search && (held ? event.key === 'k' : event.key === '/' && !typing)) {
    event.preventDefault();
    openSearch();
  }
});

const log = one('#rollfold-log');
log.addEventListener('beforetoggle', ({ newState }) => {
  if (newState === 'open') void import('./log-panel.ts').then(({ showLog }) => showLog());
});
// Until the panel's script has come, the form would otherwise load a new page.
log.addEventListener('submit', (event) => event.preventDefault());

/** What a fragment such as `#roll=…` asks of the page, by its first field. */
const fragments = new Map<string | undefined, () => unknown>([
  ['roll', async () => (await import('./replay.ts')).replay()],
  ['find', async () => (await import('./search/match.ts')).showMatch()],
  ['place', returnToPlace],
  [
    'unsaved',
    () => {
      replaceFragment();
      notify(say('notSaved'));
    },
  ],
]);

const followFragment = () => void fragments.get(/^#(\w+)=/.exec(location.hash)?.[1])?.();
addEventListener('hashchange', followFragment);
// A link to the address that is already showing raises no `hashchange`.
addEventListener('click', ({ target }) => {
  if ((target as Element).closest('a')?.href === location.href) followFragment();
});
followFragment();

// A book in one file has a page for each chapter, and a link to it may name only the first.
const moved = Object.entries(pageData('rollfold-moved') as Record<string, string>);
const [, home] = moved.find(([id]) => `#${encodeURI(id)}` === location.hash) ?? [];
if (home) location.replace(`${home}.html${location.hash}`);

// What scrolls sideways must be within the keyboard's reach.
const frames = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute('tabindex', '0');
    else target.removeAttribute('tabindex');
  }
});
for (const frame of all('.table-frame, .chapter pre')) frames.observe(frame);

// The reader may have written on a page that has since lost every blank.
if (!document.querySelector('rollfold-entries')) {
  const { value } = openStore({
    name: 'sheets',
    version: Infinity,
    parse: (data) => JSON.stringify(data),
  }).read();
  const { page } = document.documentElement.dataset;
  if ([`"page":"${page}"`, `"${page}#`].some((mention) => value?.includes(mention))) {
    document.querySelector('main > .chapter')?.after(document.createElement('rollfold-entries'));
    void import('./elements/rollfold-entries.ts');
  }
}

const served = location.protocol !== 'file:' && document.querySelector('link[rel=manifest]');
if (served && 'serviceWorker' in navigator) {
  addEventListener('load', keepOffline);
}
