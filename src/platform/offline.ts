import { signal } from "@preact/signals-core";
import type { Workbox } from "workbox-window";
import { visible } from "./visibility.ts";

export type OfflineState = "preparing" | "ready" | "insecure" | "unavailable";

export const offline = signal<OfflineState>(isSecureContext ? "preparing" : "insecure");
/** Whether a newer release has been downloaded whole. */
export const updateReady = signal(false);

let worker: { workbox: Workbox; registration: ServiceWorkerRegistration } | undefined;

/** Starts the service worker that keeps the app for offline play, and watches for releases. */
export async function keepOffline(): Promise<void> {
  if (!isSecureContext) return;
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data?.offline) offline.value = data.offline;
    });
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("./sw.js");
    workbox.addEventListener("redundant", giveUp);
    const registration = await workbox.register();
    if (!registration) return giveUp();
    worker = { workbox, registration };
    watch(registration);
  } catch {
    giveUp();
  }
}

/** Looks for a new release. Being offline is no error here. */
export async function checkForUpdate(): Promise<void> {
  await worker?.workbox.update().catch(() => undefined);
}

/** Reloads this tab, and no other, into the new release. */
export function applyUpdate(): void {
  if (worker?.registration.waiting) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.workbox.messageSkipWaiting();
  } else location.reload(); // Another tab has already let it in.
}

/** Workbox stops listening after the first update, even one whose download was cut off. */
function watch(registration: ServiceWorkerRegistration): void {
  function look(): void {
    const { installing, waiting, active } = registration;
    if (waiting && active) updateReady.value = true;
    (installing ?? waiting)?.addEventListener("statechange", look);
    // A browser can delete the cache at any time, and tells nobody.
    active?.postMessage({ type: "CHECK" });
  }
  function lookAgain(): void {
    look();
    void checkForUpdate();
  }
  look();
  registration.addEventListener("updatefound", look);
  // An installed app can go weeks without a fresh start, which is when browsers look by themselves.
  document.addEventListener("visibilitychange", () => visible.peek() && lookAgain());
  addEventListener("online", lookAgain);
}

function giveUp(): void {
  if (offline.peek() !== "ready") offline.value = "unavailable";
}
