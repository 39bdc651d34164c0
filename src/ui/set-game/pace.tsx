import type { JSX } from "preact";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { splitsOf } from "../../play/games/pace.ts";
import type { SetSession } from "../../play/set/match.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { useBest } from "../page/use-overview.ts";
import { storedHook } from "../page/use-stored.ts";

/** How the game stands against the player's best. With none to go by, it shows `otherwise`. */
export function Pace({
  session,
  finds,
  otherwise,
}: {
  session: SetSession;
  finds: number;
  otherwise: string;
}): JSX.Element {
  const lead = useLead(session, finds);
  return (
    <span data-good={(!!lead && lead > 0) || undefined}>
      {lead === undefined ? otherwise : paceText(lead)}
    </span>
  );
}

const useSplitsOf = storedHook(async (library, id: string | undefined) => {
  const game = id && ifReadable(await library.game(id));
  return game ? splitsOf(game.state.peek().game) : undefined;
});

/** By how many seconds the last find came sooner than the same one in the player's best game. */
function useLead(session: SetSession, finds: number): number | undefined {
  const splits = useSplitsOf(useBest(session.options)?.result.id).value;
  const picks = session.state.peek().game.log.filter(({ type }) => type === "pick");
  const [mine, best] = [picks[finds - 1]?.at, splits?.[finds - 1]];
  return mine === undefined || best === undefined ? undefined : Math.round((best - mine) / 1000);
}

function paceText(lead: number): string {
  if (lead === 0) return t("set.pace.level");
  return t(lead > 0 ? "set.pace.ahead" : "set.pace.behind", {
    time: duration(1000 * Math.abs(lead), 0),
  });
}
