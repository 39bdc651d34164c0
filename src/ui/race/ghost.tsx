import "./race.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Ghost, readRace } from "../../play/race.ts";
import { compareResults, type Result } from "../../play/results.ts";
import type { Save } from "../../play/save.ts";
import type { Session } from "../../play/session.ts";
import { race as words } from "../words/race.ts";
import { fullScore, result as resultWords } from "../words/result.ts";

function useGhost(save: Save): Ghost | undefined {
  const ghost = useMemo(() => save.race && readRace(save, save.race), [save.race?.moves]);
  return typeof ghost === "string" ? undefined : ghost;
}

/** How far the friend had come at this point of the game. It never shows a card. */
export function GhostBar({
  session,
  running,
}: {
  session: Session;
  running: boolean;
}): JSX.Element | null {
  const { save, view } = session.state.value;
  const ghost = useGhost(save);
  const [, redraw] = useState({});
  // In Rummy the round in progress is left out: "went out" would be a hint.
  const passed =
    ghost?.progress.filter(({ at, round }) =>
      view.game === "set" ? at <= session.elapsed() : round < Math.max(view.round, 1),
    ) ?? [];
  const [now, next] = [passed.at(-1), ghost?.progress[passed.length]];

  useEffect(() => {
    if (!next || !running || view.game !== "set") return;
    const timer = setTimeout(() => redraw({}), Math.min(next.at - session.elapsed() + 1, 60_000));
    return () => clearTimeout(timer);
  });

  if (!ghost || !now) return null;
  const total = ghost.tally.game === "set" ? ghost.tally.sets : 0;
  const going = view.game === "set" ? words.sets(now.count) : words.holding(now.count, now.round);
  return (
    <p class="ghost">
      <bdi>{ghost.name || words.friend}</bdi>{" "}
      {total > 0 && <progress aria-hidden="true" max={total} value={now.count} />}
      <span>{next ? going : words.finished(fullScore({ ...save, ...ghost }))}</span>
    </p>
  );
}

/** The two scores side by side. */
export function RaceResult({ save, result }: { save: Save; result: Result }): JSX.Element | null {
  const ghost = useGhost(save);
  if (!ghost) return null;
  const theirs = { ...result, ...ghost };
  const order = result.finished ? compareResults(result, theirs) : 1;
  const line = (game: Result): string => fullScore(game) + (game.assisted ? words.assisted : "");
  return (
    <div>
      <p class="verdict">{words.verdict(order)}</p>
      <p class="fact">
        {words.you} <b>{result.finished ? line(result) : resultWords.givenUp}</b>
      </p>
      <p class="fact">
        <bdi>{ghost.name || words.friend}</bdi> <b>{line(theirs)}</b>
      </p>
    </div>
  );
}
