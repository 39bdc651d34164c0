import { messageSW } from "workbox-window/messageSW.js";
import { checkForUpdate } from "./offline.ts";
import { type Hindrance, isAllStored, reloadForCode } from "./reload.ts";

/** Reloads this tab, and no other, into the new release, or else says why it can't. */
export async function applyUpdate(): Promise<Hindrance | undefined> {
  if (!(await isAllStored())) return "unsaved";
  // With none waiting, another tab has already let it in.
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (waiting && !(await letIn(waiting))) return "offline";
  return reloadForCode({ isAsked: true });
}

/** The same, for a release that is known to be out and may have yet to be downloaded. */
export async function seekUpdate(): Promise<Hindrance | undefined> {
  if (isSecureContext) await checkForUpdate();
  const coming = (await navigator.serviceWorker?.getRegistration())?.installing;
  if (coming) await new Promise((settle) => coming.addEventListener("statechange", settle));
  return applyUpdate();
}

/** The worker answers only if it can't take over. */
function letIn(waiting: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    void messageSW(waiting, { type: "SKIP_WAITING" }).then(resolve);
  });
}
