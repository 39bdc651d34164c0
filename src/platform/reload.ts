/** Why a window that lacks some of its code has not reloaded. */
export type Hindrance = "offline" | "unsaved";

let storeAll: (() => Promise<boolean>) | undefined;

/** `store` writes all that this window holds, and says whether storage took it. */
export function storeBeforeReload(store: () => Promise<boolean>): void {
  storeAll = store;
}

export async function isAllStored(): Promise<boolean | undefined> {
  return storeAll?.();
}

/**
 * Reloads a window that needs code and can't get it. Unasked, it does so only if the page now
 * belongs to another release, so it can't loop.
 */
export async function reloadForCode({ isAsked = false } = {}): Promise<Hindrance | undefined> {
  // This goes through the service worker, so it gets what a reload would.
  const page = await fetch("./", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (!page) return "offline";
  const own = [...document.scripts].flatMap(({ src }) => /assets\/[\w.-]+$/.exec(src) ?? []);
  if (!isAsked && own.every((script) => page.includes(script))) return;
  if (!(await isAllStored())) return "unsaved";
  location.reload();
}

/** For code that a task needs. Where no reload follows, the task tells of its own failure. */
export function reloadAndThrow(failure: unknown): never {
  void reloadForCode();
  throw failure;
}
