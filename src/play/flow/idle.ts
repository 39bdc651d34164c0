import type { ReadonlySignal } from "@preact/signals-core";
import { unitOf } from "../games/results.ts";
import type { AnySession } from "../games/save.ts";

const IDLE_MS = 5 * 60_000;

/** Pauses a game whose time counts once the phone has been put down. It gives a way to cancel. */
export function pauseWhenIdle(
  session: AnySession | undefined,
  touches: ReadonlySignal<number>,
): (() => void) | undefined {
  if (!session?.isRunning.value || unitOf(session.options) === "rounds") return undefined;
  void touches.value;
  const timer = setTimeout(() => session.pause(true), IDLE_MS);
  return () => clearTimeout(timer);
}
