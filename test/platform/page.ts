import { afterEach, beforeEach, vi } from "vitest";

export const refusal = (name) => new DOMException(name, name);

/** Lets every promise that can settle do so. */
export const settle = () => vi.advanceTimersByTimeAsync(0);

/** Gives each test of a file a fresh page and fresh modules, and leaves none to other files. */
export function usePage() {
  const page = {
    /** As on iOS, the player's activation lasts only while the event is handled. */
    async tap(action = () => {}, type = "click") {
      Object.assign(navigator.userActivation, { isActive: true, hasBeenActive: true });
      page.window.dispatchEvent(new Event(type));
      const outcome = action();
      navigator.userActivation.isActive = false;
      await settle();
      return outcome;
    },
  };
  beforeEach(() => {
    vi.resetModules();
    vi.useFakeTimers();
    page.window = new EventTarget();
    vi.stubGlobal("addEventListener", page.window.addEventListener.bind(page.window));
    vi.stubGlobal("navigator", { userActivation: { isActive: false, hasBeenActive: false } });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    vi.resetModules();
  });
  return page;
}

export function requireActivation() {
  if (!navigator.userActivation.isActive) throw refusal("NotAllowedError");
}
