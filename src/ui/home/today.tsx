import type { JSX } from "preact";
import { currentDay } from "../../platform/today.ts";
import { slotOf } from "../../play/address.ts";
import { DAILY_OPTIONS, type GameName, streaksOf } from "../../play/daily.ts";
import { addDays, type Day } from "../../play/days.ts";
import type { Session } from "../../play/session.ts";
import { Icon } from "../controls/icon.tsx";
import { useMarks } from "../daily/use-marks.ts";
import { useLibrary } from "../library.ts";
import { daily, longDate } from "../words/daily.ts";

const GAMES = ["set", "rummy"] as const;

export function TodayTile(): JSX.Element {
  const library = useLibrary();
  const today = currentDay();
  const yesterday = addDays(today, -1);
  const gameOf = (game: GameName, day: Day): Session | undefined =>
    library.slot(slotOf({ options: DAILY_OPTIONS[game], day })).session.value;

  return (
    <section class="panel stack tile" aria-label={daily.today}>
      <div class="tile-head">
        <div>
          <h2>{daily.today}</h2>
          <p class="muted">{longDate(today)}</p>
        </div>
        <a class="button quiet link" href="#/daily">
          {daily.calendar}
        </a>
      </div>
      <div class="row">
        {GAMES.map((game) => (
          <DailyLink key={game} game={game} today={today} session={gameOf(game, today)} />
        ))}
      </div>
      {GAMES.filter((game) => gameOf(game, yesterday)?.isUnderWay()).map((game) => (
        <a key={game} class="button quiet link" href={`#/daily/${game}?date=${yesterday}`}>
          {daily.yesterday(daily.games[game])}
        </a>
      ))}
    </section>
  );
}

function DailyLink({
  game,
  today,
  session,
}: {
  game: GameName;
  today: Day;
  session: Session | undefined;
}): JSX.Element {
  const result = session?.state.value.result;
  const marks = useMarks(game, result?.id);
  const streak = marks ? streaksOf(marks, today).current : 0;
  const mark = marks?.get(today);
  const unmarked = session?.isUnderWay() ? daily.inProgress : daily.notPlayed;
  const state = mark ? daily.marks[mark] : unmarked;
  const showsStreak = streak > 0 && !session?.isUnderWay();
  return (
    <a class="button daily-link" href={`#/daily/${game}`}>
      <span>
        {daily.games[game]}
        {mark === "done" && <Icon name="check" />}{" "}
        <small>{showsStreak ? daily.streak(streak) : state}</small>
        {showsStreak && <span class="spoken">, {state}</span>}
      </span>
    </a>
  );
}
