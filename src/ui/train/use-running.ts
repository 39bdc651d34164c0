import { useLayoutEffect } from "preact/hooks";
import { visible } from "../../platform/visibility.ts";
import { stayAwake } from "../../platform/wake-lock.ts";
import type { Clock } from "../../play/game/clock.ts";

/** Runs a clock, with the screen kept on, while it is wanted and the app is in sight. Says whether it runs. */
export function useRunning(clock: Clock, isWanted: boolean): boolean {
  const running = visible.value && isWanted;
  useLayoutEffect(() => {
    if (!running) return;
    clock.start();
    const sleep = stayAwake();
    return () => {
      clock.stop();
      sleep();
    };
  }, [running]);
  return running;
}
