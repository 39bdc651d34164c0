import "./race.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Session } from "../../play/game/session.ts";
import { type Ghost, ghostsOf } from "../../play/links/race.ts";
import { useFlow } from "../shell/context.ts";
import { fullScore, GAME_WORDS } from "../words/games.ts";

/** More would take the room of the cards. */
const MOST_SHOWN = 2;

/** How far each friend had come at this point of the game. It never shows a card. */
export function GhostBars({ session }: { session: Session }): JSX.Element {
  const { game } = session.state.value;
  const ghosts = useMemo(() => ghostsOf(game).slice(-MOST_SHOWN), [game.races]);
  return (
    <>
      {ghosts.map((ghost, i) => (
        <GhostBar key={i} ghost={ghost} session={session} />
      ))}
    </>
  );
}

function GhostBar({ ghost, session }: { ghost: Ghost; session: Session }): JSX.Element | null {
  const { progress, result } = session.state.value;
  const { round } = progress;
  const isTicking = useFlow().isRunning.value && round === undefined;
  const [, redraw] = useState({});
  // The round in progress is left out: "went out" would be a hint.
  const passed = ghost.progress.filter(
    (step) =>
      result ||
      (round === undefined ? step.at <= session.elapsed() : (step.round ?? 0) < Math.max(round, 1)),
  );
  const [now, next] = [passed.at(-1), ghost.progress[passed.length]];

  useEffect(() => {
    if (!next || !isTicking) return;
    const timer = setTimeout(() => redraw({}), Math.min(next.at - session.elapsed() + 1, 60_000));
    return () => clearTimeout(timer);
  });

  if (!now) return null;
  return (
    <p class="ghost">
      <bdi>{ghost.name || t("race.friend")}</bdi>{" "}
      {round === undefined && (
        <progress aria-hidden="true" max={ghost.progress.at(-1)?.count} value={now.count} />
      )}
      <span>
        {next
          ? GAME_WORDS[ghost.options.game].ghost(now)
          : t("race.finished", { score: fullScore(ghost) })}
      </span>
    </p>
  );
}
