import { useMemo } from "preact/hooks";
import { selectionFault } from "../../play/set/hints.ts";
import type { TableSession } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import type { WrongPick } from "../words/set-status.ts";

/** A wrong pick that has been left selected. No other selection redraws the screen. */
export function useWrongPick(session: TableSession): WrongPick | undefined {
  const { view } = useAfterFrame(session.state);
  const fault = useMemo(() => selectionFault(session), [view]).value;
  return fault && { cards: session.selection.peek(), fault };
}
