import { useMemo } from "preact/hooks";
import type { Session } from "../../play/game/session.ts";
import { selectionFault } from "../../play/set/hints.ts";
import type { SetView } from "../../play/set/match.ts";
import type { HeldPick } from "../words/set-status.ts";

/** A wrong pick that has been left selected. Of all selections, only that redraws the screen. */
export function useHeldPick(session: Session<SetView>): HeldPick | undefined {
  const fault = useMemo(() => selectionFault(session), [session.state.value.view]).value;
  return fault && { cards: session.selection.peek(), fault };
}
