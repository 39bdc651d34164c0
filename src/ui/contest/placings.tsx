import type { JSX } from "preact";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { inWorkerOrHere } from "../../platform/worker/jobs.ts";
import { quickestFind } from "../../play/contest/finds.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { placingsOf } from "../../play/contest/placings.ts";
import type { Log } from "../../play/game/events.ts";
import type { Result } from "../../play/games/results.ts";
import { pointsOf } from "../../play/stats/contests.ts";
import { storedHook } from "../page/use-stored.ts";
import { seatName } from "../words/contest.ts";
import { Avatar } from "./avatar.tsx";

interface PlacingsProps {
  options: ContestOptions;
  result: Result;
  log: Log;
}

const useWins = storedHook(async (_, result: Result) =>
  "players" in result.options ? inWorkerOrHere(({ ledger }) => ledger.runningTally(result)) : [],
);

/** Everyone's points and quickest find, and among people, their wins in all their games together. */
export function Placings({ options, result, log }: PlacingsProps): JSX.Element {
  const wins = useWins(result).value;

  return (
    <ol class="placings" aria-label={t("contest.standing")}>
      {placingsOf(pointsOf(result)).map(({ seat, points, place }) => {
        const [quickest, won] = [quickestFind(log, seat), wins?.[seat]];
        return (
          <li key={seat} data-won={(result.finished && place === 1) || undefined}>
            {result.finished && <span class="muted">{t("contest.place", { n: place })}</span>}{" "}
            <Avatar {...{ options, seat }} />
            <p>
              <bdi translate={false}>{seatName(options, seat)}</bdi>{" "}
              <small class="muted">
                {quickest === undefined
                  ? t("contest.noFind")
                  : t("contest.quickest", { time: duration(quickest) })}
              </small>
            </p>{" "}
            <p>
              <b>{t("contest.points", { n: points })}</b>{" "}
              {"players" in options && (
                <small class="muted">{won !== undefined && t("contest.wins", { n: won })}</small>
              )}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
