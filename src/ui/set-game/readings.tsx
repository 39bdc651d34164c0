import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { SetSession } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { FoundPile } from "../set/found-pile.tsx";
import { dealCaption } from "../table/caption.ts";
import { Scoreboard, Stock } from "../table/scoreboard.tsx";
import { Time } from "../table/time.tsx";
import { variantName } from "../words/names.ts";
import { pickName } from "../words/set.ts";

const Pace = onDemand(async () => (await import("./pace.tsx")).Pace);
const Penalty = onDemand(async () => (await import("./status.tsx")).Penalty);

/** Whether the last move put time on the clock. */
export function wasPenalised(session: SetSession): boolean {
  const { last } = session.state.peek().view;
  return last?.type === "miss" && !last.fault?.harmless && session.penalty() > 0;
}

export function Readings({ session }: { session: SetSession }): JSX.Element {
  const { game, view } = useAfterFrame(session.state);
  const { mode, found, cardsLeft } = view;
  const showClock = useLibrary().settings.current.value.showClock && game.origin !== "guided";
  useFetchAhead(Pace, Penalty);
  const name = variantName(game.options);
  const caption = dealCaption(game);
  const hasPace = showClock && !caption && found.length > 0 && !session.paused.value;
  const line = hasPace ? (
    <Pace session={session} finds={found.length} otherwise={name} />
  ) : (
    (caption ?? (showClock ? name : ""))
  );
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
      end={
        <>
          <Reading label={t("set.sets", { n: found.length, pick: pickName(mode) })}>
            {found.length}
          </Reading>
          <FoundPile top={found.at(-1)?.at(-1)} finds={found.length} />
        </>
      }
    />
  );
}
