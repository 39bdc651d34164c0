import type { JSX } from "preact";
import type { SetSession } from "../../play/set/match.ts";
import { LastPick } from "../set/last-pick.tsx";
import { statusOf, type WrongPick } from "../words/set-status.ts";

export { Guide, GuideActions } from "./guide.tsx";
export { Penalty } from "./penalty.tsx";

export function Status({
  session,
  wrong,
}: {
  session: SetSession;
  wrong: WrongPick | undefined;
}): JSX.Element {
  return <LastPick {...statusOf(session, wrong)} />;
}
