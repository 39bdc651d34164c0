import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { visible } from "../../platform/visibility.ts";
import type { Session } from "../../play/session.ts";
import { useTicking } from "../controls/use-ticking.ts";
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

export function Time({ session, running }: { session: Session; running: boolean }): JSX.Element {
  useTicking(session, running);
  return <span role="timer">{clockTime(session.elapsed())}</span>;
}
