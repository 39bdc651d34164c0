/** A screen that the app has drawn, or its word that it can't. */
const DRAWN = "body > :is(main, .tabbed, .unloaded)";
/** A tap's click, or the second tap of a pair, comes within this time of the finger lifting. */
const SETTLE_MS = 500;

/** Shows the Home that was built into the page, until the app has drawn a screen of its own. */
export function showFirstHome(isFront: () => boolean, onLeave: () => void): void {
  const template = document.querySelector("template");
  if (!template || document.querySelector(DRAWN)) return;
  const home = Object.assign(document.createElement("div"), { id: "first-home" });
  home.append(template.content);
  // The Content-Security-Policy allows no style attribute in the page, but a script may set one.
  for (const part of home.querySelectorAll<HTMLElement>("[data-style]"))
    part.style.cssText = part.dataset.style ?? "";
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.body.append(home);

  const shown = new AbortController();
  const listen = (type: string, listener: (event: Event) => void): void =>
    addEventListener(type, listener, { signal: shown.signal });
  const screens = new MutationObserver(makeWay);
  let isTouched = false;
  let settling: ReturnType<typeof setTimeout> | undefined;
  /** A button that was pressed with no script to answer it. */
  let pressed: Element | null = null;

  function makeWay(): void {
    const screen = document.querySelector(DRAWN);
    if (!screen || (isTouched && !home.hidden)) return;
    if (!home.hidden) carryOver(home, screen, pressed);
    home.remove();
    screens.disconnect();
    shown.abort();
  }

  screens.observe(document.body, { childList: true });
  listen("pointerdown", () => {
    clearTimeout(settling);
    isTouched = true;
  });
  for (const type of ["pointerup", "touchend", "touchcancel", "dragend"])
    listen(type, () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        isTouched = false;
        makeWay();
      }, SETTLE_MS);
    });
  listen("click", ({ target }) => {
    pressed = (target as Element).closest("button");
  });

  // As `platform/history.ts` would have noted them, so that it puts no second Home beneath a game.
  history.replaceState({ depth: 0 }, "");
  listen("popstate", () => {
    if (!history.state) history.replaceState({ depth: 1 }, "");
    home.hidden = !isFront();
    onLeave();
    makeWay();
  });
}

/** The two Homes have the same controls in the same order. */
function carryOver(home: Element, screen: Element, pressed: Element | null): void {
  const controlsOf = (root: Element) => [...root.querySelectorAll<HTMLElement>("a, button")];
  const twinOf = (control: Element | null): HTMLElement | undefined =>
    controlsOf(screen)[controlsOf(home).indexOf(control as HTMLElement)];
  screen.querySelector("main")?.scrollTo(0, home.querySelector("main")?.scrollTop ?? 0);
  twinOf(document.activeElement)?.focus({ preventScroll: true });
  twinOf(pressed)?.click();
}
