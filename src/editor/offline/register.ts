import { SERVICE_WORKER } from '../../model/editor-files.ts';
import type { Order } from './scope.ts';

export function order(worker: ServiceWorker, what: Order): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data === true)));
}

async function register(): Promise<ServiceWorkerRegistration> {
  const workers = navigator.serviceWorker;
  const controlled = new Promise((resolve) =>
    workers.addEventListener('controllerchange', resolve),
  );
  const registration = await workers.register(SERVICE_WORKER);
  // A book's site higher up the same host may have a worker of its own.
  if (!workers.controller || workers.controller !== registration.active) {
    // After a forced reload, it is active and yet not in control.
    if (registration.active) void order(registration.active, 'claim');
    await controlled;
  }
  return registration;
}

/** Settles once the service worker answers this page's requests. Nothing, without HTTPS. */
export const serviceWorker = register().catch(() => undefined);
