// A tap's frame shows only the cards that it touched. All else that it sets off waits here.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const waiting: (() => void)[] = [];

/** Does the work once the next frame has been drawn. */
export function afterFrame(work: () => void): void {
  if (waiting.push(work) > 1) return;
  // An observer first reports with the next frame, and a message gets past WebKit's painting of it.
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      catchUp();
    };
    port2.postMessage(null);
  });
  observer.observe(document.documentElement);
  // However quickly a key or a click follows, its handler belongs to a screen that is up to date.
  for (const type of ["keydown", "click"]) addEventListener(type, catchUp, { capture: true });
}

function catchUp(): void {
  for (const work of waiting.splice(0)) work();
}

/** A signal's value, for a component that is redrawn only after the frame in which it changes. */
export function useAfterFrame<T>(source: ReadonlySignal<T>): T {
  const [, redraw] = useState({});
  const drawn = useRef(source.peek());
  drawn.current = source.peek();
  useLayoutEffect(() => {
    const isBehind = (): boolean => source.peek() !== drawn.current;
    return source.subscribe(() => {
      if (isBehind()) afterFrame(() => isBehind() && redraw({}));
    });
  }, [source]);
  return drawn.current;
}
