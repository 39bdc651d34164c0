import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Arrangement } from "./arrangement.ts";

/** Long enough to learn from a set that somebody else took. */
export const LINGER_MS = 1200;

/** The table as it was, for a while after a change that `lingers`. */
export function useLingering(now: Arrangement, lingers: boolean): Arrangement | undefined {
  const [, redraw] = useState({});
  const shown = useRef(now);
  const isLingering = lingers && now.spelling !== shown.current.spelling;
  if (!isLingering) shown.current = now;

  useLayoutEffect(() => {
    if (!isLingering) return undefined;
    return after(LINGER_MS, () => {
      shown.current = now;
      redraw({});
    });
  }, [isLingering, now.spelling]);
  return isLingering ? shown.current : undefined;
}

/** A timer, as an effect: it gives a way to cancel. */
export function after(delay: number, act: () => void): () => void {
  const timer = setTimeout(act, delay);
  return () => clearTimeout(timer);
}
