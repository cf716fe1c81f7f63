import { one } from '../../browser/dom.ts';
import { button, notify } from '../../browser/notice.ts';
import { say } from '../../browser/say.ts';

/** Has this edition cached, and offers a reload when a new build takes the old one's place. */
export function keepOffline(): void {
  const address = new URL('sw.js', location.href).href;
  const { serviceWorker } = navigator;
  // The first edition's worker also covers the others' folders, until they have their own.
  const cached = () => serviceWorker.controller?.scriptURL === address;
  const saved = one('#rollfold-saved');
  saved.hidden = !cached();
  serviceWorker.oncontrollerchange = () => {
    const reload = button(say('reload'), () => location.reload());
    if (!saved.hidden) notify(say('siteUpdated'), reload);
    saved.hidden = !cached();
  };
  document.addEventListener('click', checkLink);
  serviceWorker.register(address).catch(() => {
    // A private window or a sandboxed frame refuses workers; the site still works online.
  });
}

/** Another edition's page, or a download: what this edition's worker doesn't keep. */
const isUnsaved = ({ href, origin, pathname }: HTMLAnchorElement) =>
  origin === location.origin &&
  href.startsWith('http') &&
  pathname.replace(/[^/]*\.html$/, '') !== new URL('.', location.href).pathname;

let cleared: HTMLAnchorElement | undefined;

/**
 * Makes sure that such a link leads somewhere before following it. The worker can't: it never sees
 * a download, nor a page outside its own folder.
 */
function checkLink(event: MouseEvent) {
  const link = (event.target as Element).closest('a');
  const plainClick = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || link === cleared || !plainClick || !isUnsaved(link)) return;
  if (!navigator.serviceWorker.controller) return;
  event.preventDefault();
  caches
    .match(link.href, { ignoreSearch: true })
    .then((saved) => saved ?? fetch(link.href, { method: 'HEAD', mode: 'no-cors' }))
    .then(
      () => {
        cleared = link;
        link.click();
        cleared = undefined;
      },
      () => notify(say('notSaved')),
    );
}
