import "../result/result.css";
import "./result.css";
import type { JSX } from "preact";
import { winnersOf } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { goBack, navigate, replaceAddress } from "../../platform/history.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import { COMPUTER_SEAT, type ContestOptions } from "../../play/contest/options.ts";
import type { Log } from "../../play/game/events.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import type { Result } from "../../play/games/results.ts";
import { levelAfter, pointsOf, verdictFor } from "../../play/stats/contests.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { useFlow } from "../page/context.ts";
import { AgainButton } from "../result/again.tsx";
import { Confetti } from "../result/confetti.tsx";
import { useAfterGame } from "../result/use-after-game.ts";
import { EarlierGame } from "../table/earlier.tsx";
import { TableNotices } from "../table/notices.tsx";
import { headline, ofLevel, subhead } from "../words/contest.ts";
import { Avatar } from "./avatar.tsx";
import { Placings } from "./placings.tsx";

interface Ended {
  options: ContestOptions;
  result: Result;
}

/** The end of a game with other people or against the computer. */
export function ContestResult({ session }: { session: ContestSession }): JSX.Element | null {
  const { game, result } = session.state.value;
  const { options } = session;
  return result ? <Outcome {...{ options, result }} log={game.log} /> : null;
}

function Outcome({ options, result, log }: Ended & { log: Log }): JSX.Element {
  useAfterGame(result);
  const isDuel = "level" in options;
  const winners = result.finished ? winnersOf(pointsOf(result)) : [];
  const isCheered = isDuel ? verdictFor(result) === "won" : result.finished;
  const code = (
    <small class="muted" translate={false}>
      {makeDealCode(result)}
    </small>
  );

  return (
    <Finale title={t("result.title")} aside={code} onClose={goBack}>
      {isCheered && <Confetti />}
      <div class="outcome contest-outcome">
        <div class="winners">
          <div>
            {(isDuel ? [COMPUTER_SEAT] : winners).map((seat) => (
              <Avatar key={seat} {...{ options, seat }} />
            ))}
          </div>
          <p class="eyebrow">{subhead(result)}</p>
          <h2>{headline(options, result)}</h2>
        </div>
        <div class="details">
          <TableNotices />
          <Placings {...{ options, result, log }} />
          <EarlierGame />
        </div>
        <Onward {...{ options, result }} />
      </div>
    </Finale>
  );
}

function Onward({ options, result }: Ended): JSX.Element {
  const flow = useFlow();
  const isDuel = "level" in options;
  const level = isDuel ? levelAfter(options.level, result) : undefined;
  const next = isDuel && level && level > options.level ? { ...options, level } : undefined;

  const rematch = (): void => flow.play(options);

  return (
    <div class="row onward">
      <AgainButton onDeal={next ? () => flow.play(next) : rematch}>
        {next ? t("contest.nextLevel", ofLevel(next.level)) : t("contest.rematch")}
      </AgainButton>
      {next && <Button onClick={rematch}>{t("contest.rematch")}</Button>}
      <Button onClick={() => replaceAddress(`#/modes/${options.game}`)}>
        {t(isDuel ? "contest.levels" : "contest.changePlayers")}
      </Button>
      <Button onClick={() => navigate(`#/review/${result.id}`)}>{t("result.review")}</Button>
    </div>
  );
}
