/** Browsers differ in which of these they take for the player's own doing, so one tap sends several. */
const GESTURES = ["touchend", "click", "keydown"];

/** Calls `listener` within each tap or key press, until the returned function is called. */
export function onGesture(listener: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const gesture of GESTURES) addEventListener(gesture, listener, options);
  return () => listening.abort();
}
