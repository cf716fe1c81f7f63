interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends Lasting {
  request: Request;
  respondWith(answer: Promise<Response>): void;
}

interface Client {
  url: string;
  frameType: 'top-level' | 'nested' | 'auxiliary' | 'none';
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: FetchEvent;
  message: Lasting & { data: unknown; ports: MessagePort[] };
}

/** The service worker's `self`. TypeScript can't mix its DOM and worker libraries. */
export const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options?: { type?: 'window'; includeUncontrolled?: boolean }): Promise<Client[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
};

/** What a page may ask of the service worker. It answers with whether it did so. */
export type Order = 'claim' | 'keep' | 'take-over';
