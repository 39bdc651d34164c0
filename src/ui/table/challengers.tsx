import "./challengers.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { AnySession } from "../../play/games/save.ts";
import { type Challenger, challengersOf } from "../../play/links/race.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { GAME_WORDS } from "../words/games.ts";
import { fullScore } from "../words/scores.ts";

/** More would take the room of the cards. */
const MOST_SHOWN = 2;

/** How far each friend had come at this point of the game. It never shows a card. */
export function ChallengerBars({ session }: { session: AnySession }): JSX.Element {
  const { game } = useAfterFrame(session.state);
  const challengers = useMemo(() => challengersOf(game).slice(-MOST_SHOWN), [game.races]);
  return (
    <>
      {challengers.map((challenger, i) => (
        <ChallengerBar key={i} challenger={challenger} session={session} />
      ))}
    </>
  );
}

function ChallengerBar({
  challenger,
  session,
}: {
  challenger: Challenger;
  session: AnySession;
}): JSX.Element | null {
  const { progress, result } = useAfterFrame(session.state);
  const { round } = progress;
  const isTicking = session.isRunning.value && round === undefined;
  const [, redraw] = useState({});
  // The round in progress is left out: "went out" would be a hint.
  const passed = challenger.progress.filter(
    (point) =>
      result ||
      (round === undefined
        ? point.at <= session.elapsed()
        : (point.round ?? 0) < Math.max(round, 1)),
  );
  const [now, next] = [passed.at(-1), challenger.progress[passed.length]];

  useEffect(() => {
    if (!next || !isTicking) return;
    const timer = setTimeout(() => redraw({}), Math.min(next.at - session.elapsed() + 1, 60_000));
    return () => clearTimeout(timer);
  });

  if (!now) return null;
  const ending = challenger.finished
    ? t("race.finished", { score: fullScore(challenger) })
    : t("daily.state", { state: "givenUp" });
  return (
    <p class="challenger">
      <bdi>{challenger.name || t("race.friend")}</bdi>{" "}
      {round === undefined && (
        <progress aria-hidden="true" max={challenger.progress.at(-1)?.count} value={now.count} />
      )}
      <span>
        {next ? GAME_WORDS[challenger.options.game].challenger(now, challenger.options) : ending}
      </span>
    </p>
  );
}
