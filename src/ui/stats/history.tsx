import { ChevronRight } from "@lucide/icons";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { addDays, type Day, dayOf } from "../../play/game/days.ts";
import { prefixOf } from "../../play/games/codes.ts";
import type { Board, Entry } from "../../play/stats/digest.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { useKept } from "../kit/use-kept.ts";
import { fullScore } from "../words/games.ts";
import { ofFriend } from "../words/race.ts";

const FIRST_SHOWN = 5;

/** More games than a digest holds. Kept between screens, so that Back finds the list as long. */
const longer = signal<Entry[]>([]);

export function History({ board }: { board: Board }): JSX.Element {
  const { options, history } = board;
  const [wanted, setWanted] = useKept(`shown ${prefixOf(options)}`, FIRST_SHOWN);
  const [failed, setFailed] = useState(false);
  const isSameList = longer.value[0]?.result.id === history[0]?.result.id;
  const entries = [...history, ...(isSameList ? longer.value.slice(history.length) : [])];
  const shown = entries.slice(0, wanted);
  const today = currentDay();

  function load(length: number): void {
    if (length <= history.length) return;
    inWorker((jobs) => jobs.ledger.history(options, length)).then(
      (found) => {
        longer.value = found;
        setFailed(false);
      },
      () => setFailed(true),
    );
  }
  useEffect(() => load(wanted), [board]);

  function showMore(): void {
    setWanted(3 * shown.length);
    load(3 * shown.length);
  }

  return (
    <Panel title={t("stats.recent")}>
      <div class="past-games">
        {shown.map((entry) => (
          <PastGame key={entry.result.id} entry={entry} today={today} />
        ))}
      </div>
      {failed && <p role="alert">{t("stats.failed")}</p>}
      {shown.length < board.finished + board.givenUp && (
        <Button onClick={showMore}>{t("stats.more")}</Button>
      )}
    </Panel>
  );
}

function PastGame({ entry, today }: { entry: Entry; today: Day }): JSX.Element {
  const { result, medal, isRepeat, races = [] } = entry;
  const tags = facts(
    !!result.par && t("result.par", { n: result.par }),
    result.day && t("stats.tag.daily"),
    result.assisted && t("stats.tag.assisted"),
    isRepeat && t("stats.tag.repeat"),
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
        <b>{fullScore(result)}</b>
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
