import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLibrary } from "../library.ts";
import { common } from "../words/common.ts";

let onShown: () => void;
/** Resolves once any screen has been painted. */
export const firstScreen = new Promise<void>((resolve) => {
  onShown = resolve;
});

/** The root of a screen. It names the window, and takes the focus that the last screen dropped. */
export function Main({
  title,
  children,
}: {
  title?: string;
  children: ComponentChildren;
}): JSX.Element | null {
  const ref = useRef<HTMLElement>(null);
  // Until the settings are read the theme is unknown, and a screen would flash in the wrong one.
  const ready = useLibrary().settings.ready.value;
  useEffect(() => {
    if (ready) onShown();
    document.title = common.windowTitle(title);
    if (document.activeElement === document.body) ref.current?.focus();
  }, [title, ready]);
  if (!ready) return null;
  return (
    <main ref={ref} tabIndex={-1}>
      {children}
    </main>
  );
}
