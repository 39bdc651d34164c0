import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Cue } from "../../platform/feedback.ts";
import { streakOf } from "../../play/games/quick-run.ts";
import type { SharedSession } from "../../play/rooms/client/table-session.ts";
import { useCue } from "../table/cues.ts";

/** The player's own pick is heard as they make it, and not again when the server confirms it. */
export function useTableCues(session: SharedSession): void {
  const cue = useCue();
  useLayoutEffect(() => {
    const read = () => ({
      state: session.state.value,
      attempt: session.attempt.value,
      selection: session.selection.value,
    });
    let before = untracked(read);
    return effect(() => {
      const now = read();
      const [{ state, attempt, selection }, { seat }] = [now, session.options];
      const { finders } = state.view;
      let heard: [Cue, number?] | undefined;
      if (state !== before.state) {
        const isFind = finders.length > before.state.view.finders.length;
        if (isFind && state.result) heard = ["finish"];
        else if (isFind && finders.at(-1) !== seat) heard = ["rival"];
      } else if (attempt?.state === "sent" && attempt !== before.attempt) {
        const pick = { type: "pick", at: attempt.at, seat };
        heard = attempt.fault ? ["bad"] : ["good", streakOf([...state.game.log, pick])];
      } else if (selection !== before.selection) heard = ["tap"];
      before = now;
      if (heard) cue(...heard);
    });
  }, [session]);
}
