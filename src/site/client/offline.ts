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
  serviceWorker.register(address).catch(() => {
    // A private window or a sandboxed frame refuses workers; the site still works online.
  });
}
