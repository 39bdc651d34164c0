import { useLayoutEffect, useState } from "preact/hooks";
import type { AnySession } from "../../play/games/save.ts";

/** The milliseconds until the game's clock reads `until`. It redraws as each second of them goes. */
export function useCountdown(session: AnySession, until: number): number {
  const [, redraw] = useState({});
  const isRunning = session.isRunning.value;
  const left = Math.max(0, until - session.elapsed());
  useLayoutEffect(() => {
    if (!isRunning || left === 0) return;
    return session.clock.at(until - 1000 * (wholeSeconds(left) - 1), () => redraw({}));
  });
  return left;
}

/** Rounded up, so that a countdown never shows 0 while there is time. */
export function wholeSeconds(milliseconds: number): number {
  return Math.ceil(milliseconds / 1000);
}
