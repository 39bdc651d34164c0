import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { keep, recall } from "../../platform/history.ts";
import type { GameName } from "../../play/games/list.ts";
import { noteScreenDrawn } from "../kit/first-screen.ts";
import { useLibrary } from "./context.ts";

interface MainProps {
  title?: string;
  /** The game whose felt it lies on. Without one, it is a page. */
  felt?: GameName;
  /** The tabs, which stand beside the part that scrolls. */
  tabs?: JSX.Element;
  children: ComponentChildren;
}

/** The root of a screen. It names the window, and takes the focus that the last screen dropped. */
export function Main({ title, felt, tabs, children }: MainProps): JSX.Element | null {
  const ref = useRef<HTMLElement>(null);
  const { settings } = useLibrary();
  // Until the settings are read the theme is unknown, and a screen would flash in the wrong one.
  const ready = settings.ready.value;
  const windowTitle = title ? t("app.window", { screen: title }) : t("app.name");

  useEffect(() => {
    document.title = windowTitle;
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }, [windowTitle, ready]);

  useEffect(() => {
    const color =
      ref.current && getComputedStyle(ref.current).getPropertyValue(felt ? "--page" : "--glow");
    if (color) document.querySelector('meta[name="theme-color"]')?.setAttribute("content", color);
  }, [felt, ready, settings.current.value.theme]);

  useLayoutEffect(() => {
    if (ready) noteScreenDrawn();
    // Scrolling lays the screen out at once, before its parts have measured their room.
    const place = Number(recall("scroll") ?? 0);
    if (place > 0) ref.current?.scrollTo(0, place);
  }, [ready]);

  // A screen is left by a tap or a key, so that is when its place is worth noting.
  function notePlace(): void {
    const scroll = ref.current?.scrollTop;
    if (scroll !== (recall("scroll") ?? 0)) keep("scroll", scroll);
  }

  if (!ready) return null;
  const main = (
    <main ref={ref} tabIndex={-1} data-surface={felt} onClickCapture={notePlace}>
      {children}
    </main>
  );
  if (!tabs) return main;
  return (
    <div class="tabbed" onClickCapture={notePlace}>
      {main}
      {tabs}
    </div>
  );
}
