import "./calendar.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../engine/index.ts";
import { currentDay } from "../../platform/today.ts";
import { type DayMark, type GameName, streaksOf } from "../../play/daily.ts";
import { addDays, type Day } from "../../play/days.ts";
import { IconButton } from "../controls/button.tsx";
import { Choices } from "../controls/choices.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { Reading } from "../controls/reading.tsx";
import { daily, longDate } from "../words/daily.ts";
import { useMarks } from "./use-marks.ts";

const A_MONDAY = "2024-01-01";

export function Calendar(): JSX.Element {
  const today = currentDay();
  const [game, setGame] = useState<GameName>("set");
  const [first, setFirst] = useState(firstOfMonth(today));
  const marks = useMarks(game) ?? new Map<Day, DayMark>();
  const { current, best } = streaksOf(marks, today);
  const next = firstOfMonth(addDays(first, 31));
  const days = range(0, 31)
    .map((i) => addDays(first, i))
    .filter((day) => day < next);
  const hasNext = [today, ...marks.keys()].some((day) => day >= next);

  return (
    <Page title={daily.title}>
      <Panel>
        <Choices<GameName>
          label={daily.game}
          options={daily.games}
          value={game}
          onChange={setGame}
        />
        <div class="tallies">
          <Reading label={daily.currentStreak}>{daily.days(current)}</Reading>
          <Reading label={daily.bestStreak}>{daily.days(best)}</Reading>
        </div>
      </Panel>
      <div class="month">
        <IconButton
          icon="back"
          label={daily.previousMonth}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <h2 aria-live="polite">{daily.month(first)}</h2>
        <IconButton
          icon="next"
          label={daily.nextMonth}
          disabled={!hasNext}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="days">
        {range(0, 7).map((i) => (
          <small key={i} aria-hidden="true">
            {daily.weekday(addDays(A_MONDAY, i))}
          </small>
        ))}
        {days.map((day) => (
          <DayCell key={day} {...{ game, day, today }} mark={marks.get(day)} />
        ))}
      </div>
      <p class="key" aria-hidden="true">
        {Object.entries(daily.marks).map(([mark, meaning]) => (
          <span key={mark}>
            <i class="day" data-mark={mark}>
              1
            </i>{" "}
            {meaning}
          </span>
        ))}
      </p>
      <p class="muted">{daily.rules}</p>
    </Page>
  );
}

interface DayCellProps {
  game: GameName;
  day: Day;
  today: Day;
  mark: DayMark | undefined;
}

function DayCell({ game, day, today, mark }: DayCellProps): JSX.Element {
  const date = new Date(day);
  const style = { gridColumn: String(date.getUTCDay() || 7) };
  if (day > today && !mark)
    return (
      <span class="day" style={style}>
        {date.getUTCDate()}
      </span>
    );
  return (
    <a
      class="day"
      style={style}
      href={`#/daily/${game}?date=${day}`}
      data-mark={mark}
      aria-label={`${longDate(day)}, ${mark ? daily.marks[mark] : daily.notPlayed}`}
      aria-current={day === today ? "date" : undefined}
    >
      {date.getUTCDate()}
    </a>
  );
}

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}
