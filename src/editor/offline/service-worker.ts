import { previewFile } from '../preview/route.ts';
import { dropOlderReleases, keepAll, ownFile } from './kept-files.ts';
import { type FetchEvent, type Order, scope } from './scope.ts';

/** Each is given the path within the editor's folder, and answers or passes. */
const ROUTES: ((name: string, event: FetchEvent) => Promise<Response> | undefined)[] = [
  previewFile,
  ownFile,
];

const base = scope.registration.scope;

scope.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || !(origin + pathname).startsWith(base)) return;
  const name = (origin + pathname).replace(/\/$/, '/index.html').slice(base.length);
  for (const route of ROUTES) {
    const answer = route(name, event);
    if (answer) return event.respondWith(answer);
  }
});

// The first release starts at once, since previews wait for it. A later one must be whole first,
// and then waits for the author, or for every tab to close.
scope.addEventListener('install', (event) => {
  if (!scope.registration.active) return;
  event.waitUntil(keepAll().then((isWhole) => isWhole || Promise.reject(new Error('Incomplete'))));
});

scope.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([scope.clients.claim(), dropOlderReleases()]));
});

const ORDERS: Record<Order, () => Promise<boolean>> = {
  claim: () => scope.clients.claim().then(() => true),
  keep: keepAll,
  // Another tab would be left running the old release without its files.
  async 'take-over'() {
    const windows = await scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const tabs = windows.filter(
      ({ frameType, url }) =>
        frameType !== 'nested' && url.startsWith(base) && !url.startsWith(`${base}manual/`),
    );
    if (tabs.length > 1) return false;
    void scope.skipWaiting();
    return true;
  },
};

scope.addEventListener('message', (event) => {
  if (typeof event.data !== 'string' || !Object.hasOwn(ORDERS, event.data)) return;
  event.waitUntil(ORDERS[event.data as Order]().then((done) => event.ports[0]?.postMessage(done)));
});
