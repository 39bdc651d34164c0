import type { JSX } from "preact";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { SetSession } from "../../play/set/match.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { useBest } from "../page/use-overview.ts";
import { storedHook } from "../page/use-stored.ts";
import { FoundPile } from "../set/found-pile.tsx";
import { dealCaption } from "../table/caption.ts";
import { Scoreboard, Stock } from "../table/scoreboard.tsx";
import { Time } from "../table/time.tsx";
import { variantName } from "../words/names.ts";
import { Penalty, wasPenalised } from "./penalty.tsx";

export function Readings({ session }: { session: SetSession }): JSX.Element {
  const { game, view } = useAfterFrame(session.state);
  const { mode, found, cardsLeft } = view;
  const { showClock } = useLibrary().settings.current.value;
  const name = variantName(game.options);
  const lead = useLead(session);
  const caption = dealCaption(game);
  const pace = lead === undefined || !showClock || caption ? undefined : lead;
  const line = pace === undefined ? (caption ?? (showClock ? name : "")) : paceText(pace);
  return (
    <Scoreboard
      start={
        mode.goal ? (
          <Stock cards={mode.goal - found.length} label={t("set.toFind")} />
        ) : (
          <Stock cards={cardsLeft} />
        )
      }
      figure={showClock ? <Time session={session} /> : name}
      caption={wasPenalised(session) ? <Penalty key={view.misses} /> : line}
      isGood={!!pace && pace > 0}
      end={
        <>
          <Reading label={t("set.sets", { n: found.length })}>{found.length}</Reading>
          <FoundPile top={found.at(-1)?.at(-1)} finds={found.length} />
        </>
      }
    />
  );
}

const useSplitsOf = storedHook(async (library, id: string | undefined) => {
  const game = id && ifReadable(await library.game(id));
  if (!game) return undefined;
  const { splitsOf } = await import("../../play/games/pace.ts");
  return splitsOf(game.state.peek().game);
});

/** By how many seconds the last find came sooner than the same one in the player's best game. */
function useLead(session: SetSession): number | undefined {
  const splits = useSplitsOf(useBest(session.options)?.result.id).value;
  const finds = session.state.peek().game.log.filter(({ type }) => type === "pick");
  const [mine, best] = [finds.at(-1)?.at, splits?.[finds.length - 1]];
  return mine === undefined || best === undefined ? undefined : Math.round((best - mine) / 1000);
}

function paceText(lead: number): string {
  if (lead === 0) return t("set.pace.level");
  return t(lead > 0 ? "set.pace.ahead" : "set.pace.behind", {
    time: duration(1000 * Math.abs(lead), 0),
  });
}
