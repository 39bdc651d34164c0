// TypeScript's own types for a service worker can't share a program with those for a page.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & MessageEvent;
  fetch: ExtendableEvent & {
    request: Request;
    resultingClientId: string;
    respondWith(response: Promise<Response>): void;
  };
}

/** What sw.ts uses of its global scope. */
export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof Events>(type: T, listener: (event: Events[T]) => void): void;
}
