import type { JSX } from "preact";
import { clockTime } from "../../locales/formats.ts";
import type { Session } from "../../play/game/session.ts";
import { useTicking } from "../kit/use-ticking.ts";
import { useFlow } from "../shell/context.ts";

export function Time({ session }: { session: Session }): JSX.Element {
  useTicking(session, useFlow().isRunning.value);
  // Read through the state, so that a move which adds time shows at once.
  const elapsed = session.state.value.result?.elapsed ?? session.elapsed();
  return <span role="timer">{clockTime(elapsed)}</span>;
}
