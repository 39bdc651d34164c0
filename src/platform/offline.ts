import { signal } from "@preact/signals-core";

export type OfflineState = "preparing" | "ready" | "insecure" | "unavailable";

export const offline = signal<OfflineState>(isSecureContext ? "preparing" : "insecure");

/** Starts the service worker that keeps the app for offline play. */
export async function keepOffline(): Promise<void> {
  if (!isSecureContext) return;
  try {
    void navigator.serviceWorker.ready.then(() => {
      offline.value = "ready";
    });
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("./sw.js");
    workbox.addEventListener("redundant", giveUp);
    await workbox.register();
  } catch {
    giveUp();
  }
}

function giveUp(): void {
  if (offline.peek() !== "ready") offline.value = "unavailable";
}
