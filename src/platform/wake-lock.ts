import { onGesture } from "./gestures.ts";

/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake(): () => void {
  let isWanted = true;
  let lock: WakeLockSentinel | undefined;
  const isNeeded = (): boolean => isWanted && (!lock || lock.released);

  async function ask(): Promise<void> {
    if (!isNeeded()) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (isNeeded()) lock = granted;
    else await granted?.release();
  }

  void ask();
  // iOS grants it only to a tap, and every browser takes it back when the page is hidden.
  const stopAsking = onGesture(ask);
  return () => {
    isWanted = false;
    stopAsking();
    void lock?.release();
  };
}
