// TypeScript's own types for a service worker can't share a program with those for a page.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & MessageEvent;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

/** What sw.ts uses of its global scope. */
export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof Events>(type: T, listener: (event: Events[T]) => void): void;
}
