import "./verdicts.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { exactDuration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Result } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import { timeBetween } from "../../play/games/scores.ts";
import { type Challenger, challengersOf, verdictOn } from "../../play/links/race.ts";
import { Fact } from "../kit/fact.tsx";
import { ofFriend } from "../words/race.ts";
import { fullScore } from "../words/scores.ts";

interface Raced {
  result: Result;
  rival: Challenger;
}

/** How a race came out, as a Result's headline over the two scores. */
export function RaceVerdict({
  result,
  rival,
  children,
}: Raced & { children: ComponentChildren }): JSX.Element {
  const verdict = verdictOn(result, rival);
  const title = t("race.verdict", { verdict });
  const bothFinished = result.finished && rival.finished;
  const isFair = result.assisted === rival.assisted;
  const gap = bothFinished && isFair && timeBetween(result, rival);
  return (
    <section class="race-verdict" aria-label={title} aria-live="polite" data-verdict={verdict}>
      <h2 class="score">{title}</h2>
      {!!gap && <p class="muted">{t("race.gap", { verdict, time: exactDuration(gap) })}</p>}
      {bothFinished && !isFair && <p class="muted">{t("race.hintsLose")}</p>}
      <div class="race-scores">
        <Fact name={t("race.you")}>{scoreIn(result)}</Fact>
        <Fact name={rival.name || t("race.friend")}>{scoreIn(rival)}</Fact>
      </div>
      {children}
    </section>
  );
}

export function RaceLine({ result, rival }: Raced): JSX.Element {
  const [verdict, mine, theirs] = [verdictOn(result, rival), scoreIn(result), scoreIn(rival)];
  return (
    <p class="race-line">{t("race.brief", { verdict, ...ofFriend(rival.name), mine, theirs })}</p>
  );
}

/** How each race on a game came out. */
export function Verdicts({ game, result }: { game: AnyGame; result: Result }): JSX.Element {
  const rivals = useMemo(() => challengersOf(game), [game.races]);
  return (
    <>
      {rivals.map((rival, i) => (
        <RaceLine key={i} result={result} rival={rival} />
      ))}
    </>
  );
}

function scoreIn(game: Result | Challenger): string {
  if (!game.finished) return t("result.givenUp");
  return t("race.score", { score: fullScore(game), assisted: game.assisted });
}
