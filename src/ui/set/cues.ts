import type { Cue } from "../../platform/feedback.ts";
import type { Move } from "../../play/game/log.ts";
import type { Session } from "../../play/game/session.ts";
import { selectionFault } from "../../play/set/hints.ts";
import type { SetView } from "../../play/set/match.ts";

export function cueFor(session: Session<SetView>, move: Move | undefined): Cue {
  const { view } = session.state.peek();
  if (move?.type === "pick") return "good";
  const fault = move ? view.last?.fault : selectionFault(session).value;
  return fault && !fault.harmless && move?.type !== "swap" ? "bad" : "tap";
}
