/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function stayAwake(): () => void {
  const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  return () => void lock?.then((held) => held?.release());
}
