import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import type { Precache } from './precache.ts';

declare const PRECACHE: Precache;

// TypeScript can't mix its DOM and worker libraries, so this names the little that is used.
declare const self: {
  skipWaiting(): Promise<void>;
  registration: { scope: string };
  addEventListener(
    type: 'activate',
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
};

const { book, files, standIns } = PRECACHE;
const cachedSize = new Map(
  Object.entries(standIns).map(([size, kept]) => [new URL(size, location.href).href, kept]),
);

// Workbox adds this worker's scope to the name, and tidies no other cache.
setCacheNameDetails({ prefix: `rollfold-${book}` });
// itch.io adds query strings, which no file depends on.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });

/** Drops what was saved at this very address under another id, as before a new title. */
async function dropFormerCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    const isHere = name.startsWith('rollfold-') && name.endsWith(`-${self.registration.scope}`);
    if (isHere && name !== cacheNames.precache) await caches.delete(name);
  }
}
self.addEventListener('activate', (event) => event.waitUntil(dropFormerCaches()));

/** The same page in this edition, or else its cover, which then says what happened. */
function nearestPage(url: string): Response {
  const name = new URL(url).pathname.split('/').pop();
  const page = files.find((file) => file.url === name && name.endsWith('.html'))?.url;
  return Response.redirect(new URL(`${page ?? 'index.html'}#unsaved=`, location.href));
}

// Workbox has already answered for what is cached.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const kept = cachedSize.get(request.url);
  if (kept) {
    event.respondWith(
      fetch(request).catch(async () => (await matchPrecache(kept)) ?? Response.error()),
    );
  } else if (request.mode === 'navigate') {
    event.respondWith(fetch(request).catch(() => nearestPage(request.url)));
  }
});

void self.skipWaiting();
clientsClaim();
