import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { hintedCards } from "../../play/set/hints.ts";
import type { SetSession } from "../../play/set/match.ts";
import { LastPick } from "../set/last-pick.tsx";
import { statusOf, type WrongPick } from "../words/set-status.ts";

export { Guide, GuideActions } from "./guide.tsx";
export { Penalty } from "./penalty.tsx";
export { ShowOne } from "./show-one.tsx";

export function Status({
  session,
  wrong,
}: {
  session: SetSession;
  wrong: WrongPick | undefined;
}): JSX.Element {
  const status = statusOf(session, wrong);
  const { hint, mode } = session.state.peek().view;
  // Once a whole pick is ringed, the name of its last card is news only to a screen reader.
  if (!status.pick && hintedCards(hint).length === mode.pickSize)
    return (
      <>
        <span class="spoken">{status.note} </span>
        {t("lesson.mode.ask", { n: 0 })}
      </>
    );
  return <LastPick {...status} />;
}
