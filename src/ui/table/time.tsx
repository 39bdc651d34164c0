import type { JSX } from "preact";
import { clockTime } from "../../locales/formats.ts";
import type { AnySession } from "../../play/games/save.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { useTicking } from "../kit/use-ticking.ts";

export function Time({ session }: { session: AnySession }): JSX.Element {
  useTicking(session, session.isRunning.value);
  void session.clock.leaps.value;
  // Read through the state, so that a move which adds time shows at once.
  const { result } = useAfterFrame(session.state);
  const elapsed = result?.elapsed ?? session.elapsed();
  return <span role="timer">{clockTime(elapsed)}</span>;
}
