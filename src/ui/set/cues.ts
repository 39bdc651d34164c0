import type { Cue } from "../../platform/feedback.ts";
import type { Move } from "../../play/game/events.ts";
import { selectionFault } from "../../play/set/hints.ts";
import type { TableSession } from "../../play/set/match.ts";

export function cueFor(session: TableSession, move: Move | undefined): Cue {
  const { view } = session.state.peek();
  if (move?.type === "pick") return "good";
  const fault = move ? view.last?.fault : selectionFault(session).value;
  return fault && !fault.harmless && move?.type !== "swap" ? "bad" : "tap";
}
