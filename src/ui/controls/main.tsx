import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common } from "../words/common.ts";

/** The root of a screen. It names the window, and takes the focus that the last screen dropped. */
export function Main({
  title,
  children,
}: {
  title?: string;
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = common.windowTitle(title);
    if (document.activeElement === document.body) ref.current?.focus();
  }, [title]);
  return (
    <main ref={ref} tabIndex={-1}>
      {children}
    </main>
  );
}
