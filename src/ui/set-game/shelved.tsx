import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SetSession } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Shelf } from "../set/shelf.tsx";
import { useWrongPick } from "../set/use-wrong-pick.ts";
import { useModeRule } from "../table/mode-rule.tsx";
import { useVenue } from "../table/venue.ts";
import { SetScreen } from "./screen.tsx";
import { SetRule } from "./set-rule.tsx";
import { SwapButton } from "./swap-button.tsx";

/** The screen for any mode but Classic, with its rule and whatever else it shows above its table. */
export function ShelvedScreen({ session }: { session: SetSession }): JSX.Element {
  const { mode, modeName, found, picks } = useAfterFrame(session.state).view;
  const rule = useModeRule(session, <SetRule mode={modeName} />);
  // Where cards can be swapped, a wrong pick is no move, and so is in no log.
  const wrong = useWrongPick(session);
  const tried = useMemo(() => new Set<string>(), [found.length]);
  if (wrong && picks.length > 0) tried.add(wrong.cards.toSorted().join());
  // With no Pause or Hint beside it, the rule's button is not worth a row. The menu has the rule too.
  const hasActions = !useVenue() || mode.swaps;
  return (
    <SetScreen
      {...{ session, Shelf }}
      rule={rule.panel}
      slips={tried.size}
      actions={
        hasActions && (
          <>
            {mode.swaps && <SwapButton session={session} />}
            {rule.button}
          </>
        )
      }
    />
  );
}
