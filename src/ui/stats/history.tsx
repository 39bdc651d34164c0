import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { addDays, type Day, dayOf } from "../../play/game/days.ts";
import { prefixOf } from "../../play/games/codes.ts";
import type { Options } from "../../play/games/list.ts";
import { awaitsPar, goesByPar } from "../../play/games/ranking.ts";
import type { Board } from "../../play/stats/digest.ts";
import type { PastGame } from "../../play/stats/ledger.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { useKept } from "../kit/use-kept.ts";
import { storedHook } from "../page/use-stored.ts";
import { madeUpTag } from "../words/daily.ts";
import { roomTag } from "../words/lineup.ts";
import { ofFriend } from "../words/race.ts";
import { rankedScore } from "../words/ranked.ts";
import { fullScore, score } from "../words/scores.ts";

const FIRST_SHOWN = 5;

// Kept, so that Back finds the list as long as it was.
const useHistory = storedHook(
  (_, options: Options, length: number) =>
    inWorker(({ ledger }) => ledger.history(options, length)),
  { isKept: true },
);

export function History({ board }: { board: Board }): JSX.Element {
  const { options, history } = board;
  const [wanted, setWanted] = useKept(`shown ${prefixOf(options)}`, FIRST_SHOWN);
  const { value, error } = useHistory(options, Math.max(wanted, history.length));
  // While a longer list is on its way, the last one stays. The board has the first few at once.
  const last = useRef<PastGame[]>([]);
  last.current = value ?? last.current;
  const isCurrent = last.current[0]?.result.id === history[0]?.result.id;
  const shown = (isCurrent ? last.current : history).slice(0, wanted);
  const today = currentDay();

  return (
    <Panel title={t("stats.recent")}>
      <div class="past-games">
        {shown.map((entry) => (
          <Row key={entry.result.id} entry={entry} today={today} />
        ))}
      </div>
      {!!error && shown.length < wanted && <p role="alert">{t("stats.failed")}</p>}
      {shown.length < board.finished + board.givenUp && (
        <Button onClick={() => setWanted(3 * wanted)}>{t("stats.more")}</Button>
      )}
    </Panel>
  );
}

function Row({ entry, today }: { entry: PastGame; today: Day }): JSX.Element {
  const { result, medal, isRepeat, races = [] } = entry;
  const isOverPar = result.finished && goesByPar(result.options) && !awaitsPar(result);
  const tags = facts(
    isOverPar && score(result),
    !!result.par && t("result.par", { n: result.par }),
    result.origin === "guided" && t("stats.tag.guided"),
    result.day && t("stats.tag.daily"),
    madeUpTag(result),
    result.assisted && t("stats.tag.assisted"),
    isRepeat && t("stats.tag.repeat"),
    roomTag(result.lineup),
    ...races.map(({ verdict, name }) => t("race.tag", { verdict, ...ofFriend(name) })),
  );
  return (
    <a href={`#/review/${result.id}`}>
      <span>
        {dayName(dayOf(new Date(result.endedAt)), today)}{" "}
        {tags && <small class="muted">{tags}</small>}
      </span>{" "}
      {medal && <Medal medal={medal} />}{" "}
      {result.finished ? (
        <b>{isOverPar ? rankedScore(result) : fullScore(result)}</b>
      ) : (
        <span class="muted">{t("result.givenUp")}</span>
      )}
      <Icon of={ChevronRight} />
    </a>
  );
}

export function dayName(day: Day, today: Day): string {
  if (day === today) return t("stats.today");
  if (day === addDays(today, -1)) return t("stats.yesterday");
  return date(day, day.slice(0, 4) === today.slice(0, 4) ? "short" : "long");
}
