import { signal } from '@preact/signals';
import { notify } from '../ui/notices.tsx';
import { order, serviceWorker } from './register.ts';
import { words } from './words.ts';

/** In milliseconds. The first pages come first. */
const KEEP_AFTER = 8000;

export const isKeptOffline = signal(false);

/** Fetches the rest of the editor in the background, and offers each new release without forcing it. */
export async function keepOffline(): Promise<void> {
  const registration = await serviceWorker;
  if (!registration) return;

  const offerWaiting = () => registration.waiting && offer(registration.waiting);
  offerWaiting();
  registration.installing?.addEventListener('statechange', offerWaiting);
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', offerWaiting),
  );

  async function keep() {
    const { active } = registration ?? {};
    if (active && !isKeptOffline.peek()) isKeptOffline.value = await order(active, 'keep');
  }
  setTimeout(() => void keep(), KEEP_AFTER);
  addEventListener('online', () => void keep());
}

function offer(release: ServiceWorker): void {
  async function restart() {
    const reload = () => location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', reload);
    if (await order(release, 'take-over')) return;
    navigator.serviceWorker.removeEventListener('controllerchange', reload);
    notify(words.otherTabs);
    offer(release);
  }
  notify(words.newRelease, { action: { label: words.restart, run: restart } });
}
