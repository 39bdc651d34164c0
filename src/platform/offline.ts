import { signal } from "@preact/signals-core";
import { visible } from "./visibility.ts";

export type OfflineState = "preparing" | "ready" | "insecure" | "unavailable";

export const offline = signal<OfflineState>(isSecureContext ? "preparing" : "insecure");
/** Whether a newer release has been downloaded whole. */
export const updateReady = signal(false);

const LONGEST_RETRY_MS = 600_000;

let registration: ServiceWorkerRegistration | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = 5000;

/** Starts the service worker that keeps the app for offline play, and watches for releases. */
export function keepOffline(): void {
  if (!isSecureContext) return;
  void register();
  // An installed app can go weeks without a fresh start, which is when browsers look by themselves.
  document.addEventListener("visibilitychange", () => visible.peek() && checkForUpdate());
  addEventListener("online", checkForUpdate);
}

/** Looks for a new release, and for what this one still lacks. Being offline is no error here. */
export async function checkForUpdate(): Promise<void> {
  await register();
  await registration?.update().catch(() => undefined);
}

/** A first download that fails takes its registration with it, so every try begins here. */
async function register(): Promise<void> {
  try {
    navigator.serviceWorker.onmessage = ({ data }) => data?.offline && report(data.offline);
    registration = await navigator.serviceWorker.register("./sw.js");
    registration.onupdatefound = look;
    look();
  } catch {
    report("unavailable");
  }
}

function look(): void {
  const { installing, waiting, active } = registration ?? {};
  const coming = installing ?? waiting;
  coming?.addEventListener("statechange", look);
  if (waiting && active) updateReady.value = true;
  // A browser can delete the cache at any time, and tells nobody.
  if (active) active.postMessage({ type: "CHECK" });
  else report(coming && coming.state !== "redundant" ? "preparing" : "unavailable");
}

/** A poor connection recovers with no event, so a failure is also tried again after ever longer waits. */
function report(state: OfflineState): void {
  offline.value = state;
  clearTimeout(retry);
  if (state !== "unavailable") return;
  retry = setTimeout(() => {
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    void checkForUpdate();
  }, retryMs);
}
