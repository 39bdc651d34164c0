import "./verdicts.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { exactDuration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { type Result, timeBetween } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { type Challenger, challengersOf, verdictOn } from "../../play/links/race.ts";
import { Fact } from "../kit/fact.tsx";
import { Panel } from "../kit/panel.tsx";
import { ofFriend } from "../words/race.ts";
import { fullScore } from "../words/scores.ts";

interface VerdictsProps {
  game: AnyGame;
  result: Result;
  /** On one line each. */
  brief?: boolean;
}

/** How each race on this game came out, with the two scores side by side. */
export function Verdicts({ game, result, brief }: VerdictsProps): JSX.Element {
  const challengers = useMemo(() => challengersOf(game), [game.races]);
  const races = challengers.map((challenger, i) => {
    const verdict = verdictOn(result, challenger);
    const [mine, theirs] = [scoreIn(result), scoreIn(challenger)];
    if (brief)
      return (
        <p key={i} class="race-line">
          {t("race.brief", { verdict, ...ofFriend(challenger.name), mine, theirs })}
        </p>
      );
    const bothFinished = result.finished && challenger.finished;
    const gap =
      bothFinished && result.assisted === challenger.assisted && timeBetween(result, challenger);
    const margin = gap ? (
      <small class="muted">{t("race.gap", { verdict, time: exactDuration(gap) })}</small>
    ) : null;
    return (
      <Panel key={i} title={t("race.verdict", { verdict })} aside={margin}>
        <div class="race-scores">
          <Fact name={t("race.you")}>{mine}</Fact>
          <Fact name={challenger.name || t("race.friend")}>{theirs}</Fact>
          {bothFinished && result.assisted !== challenger.assisted && (
            <small class="muted">{t("race.hintsLose")}</small>
          )}
        </div>
      </Panel>
    );
  });
  return <>{races}</>;
}

function scoreIn(game: Result | Challenger): string {
  if (!game.finished) return t("result.givenUp");
  return t("race.score", { score: fullScore(game), assisted: game.assisted });
}
