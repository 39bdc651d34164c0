import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { visible } from "../../platform/visibility.ts";
import type { Session } from "../../play/session.ts";
import { clockTime } from "../words/common.ts";
import type { GameProps } from "./frame.tsx";

const STORE_EVERY_MS = 3000;

/** Runs the game's clock while it is on screen, and says whether it is running. */
export function useClock({ slot, session }: GameProps, paused = false): boolean {
  const running = visible.value && !paused && !session.state.value.result;
  useLayoutEffect(() => {
    if (!running) return;
    session.clock.start();
    const storing = setInterval(() => slot.sync(), STORE_EVERY_MS);
    return () => {
      clearInterval(storing);
      session.clock.stop();
      void slot.sync();
    };
  }, [session, running]);
  return running;
}

/** The time on the clock, redrawn just as each second turns. */
export function Time({ session, running }: { session: Session; running: boolean }): JSX.Element {
  const [, redraw] = useState({});
  useEffect(() => {
    if (!running) return;
    const tick = setTimeout(() => redraw({}), 1000 - (session.elapsed() % 1000));
    return () => clearTimeout(tick);
  });
  return <span role="timer">{clockTime(session.elapsed())}</span>;
}
