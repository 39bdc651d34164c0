import "./calendar.css";
import { ChevronLeft, ChevronRight, Moon } from "@lucide/icons";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { firstWeekday } from "../../locales/week.ts";
import { addDays, type Day } from "../../play/game/days.ts";
import { DAILY_NAMES } from "../../play/games/list.ts";
import type { Days } from "../../play/stats/days.ts";
import { weekOf } from "../../play/stats/days.ts";
import { IconButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { useKept } from "../kit/use-kept.ts";
import { dailyTitle } from "../words/daily.ts";
import { CalendarKey } from "./key.tsx";

interface CalendarProps {
  days: Days;
  rested: readonly Day[];
  today: Day;
  onChoose(day: Day): void;
}

export function Calendar({ days, rested, today, onChoose }: CalendarProps): JSX.Element {
  const [first, setFirst] = useKept("month", firstOfMonth(today));
  const weekStart = firstWeekday();
  const next = firstOfMonth(addDays(first, 31));
  const month = range(0, 31)
    .map((i) => addDays(first, i))
    .filter((day) => day < next);
  // A friend's link can open tomorrow's game.
  const isOpen = (day: Day): boolean =>
    day <= today || DAILY_NAMES.some((name) => days.stateOf(name, day) !== "open");

  return (
    <Panel>
      <div class="month">
        <IconButton
          icon={ChevronLeft}
          label={t("daily.previousMonth")}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <h2 aria-live="polite">{date(first, "month")}</h2>
        <IconButton
          icon={ChevronRight}
          label={t("daily.nextMonth")}
          disabled={!isOpen(next)}
          onClick={() => setFirst(next)}
        />
      </div>
      <div class="days">
        {weekOf(today, weekStart).map((day) => (
          <small key={day} aria-hidden="true">
            {date(day, "initial")}
          </small>
        ))}
        {month.map((day, i) => {
          const style = { gridColumn: String(weekOf(day, weekStart).indexOf(day) + 1) };
          const states = DAILY_NAMES.map((name) => [name, days.stateOf(name, day)] as const);
          const spoken = states.map(([name, state]) => [name, t("daily.state", { state })]);
          const isRest = rested.includes(day);
          const label = t("daily.day", {
            date: date(day),
            mode: dailyTitle("guest", day),
            ...Object.fromEntries(spoken),
          });
          return isOpen(day) ? (
            <button
              key={day}
              type="button"
              class="day"
              style={style}
              aria-label={facts(label, isRest && t("daily.restDay"))}
              data-rest={isRest || undefined}
              aria-current={day === today ? "date" : undefined}
              onClick={() => onChoose(day)}
            >
              {i + 1}
              <span>
                {isRest && <Icon of={Moon} />}
                {states.map(([name, state]) => (
                  <i key={name} data-tint={name} data-state={state} />
                ))}
              </span>
            </button>
          ) : (
            <span key={day} class="day" style={style}>
              {i + 1}
            </span>
          );
        })}
      </div>
      <CalendarKey />
    </Panel>
  );
}

function firstOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}
