import { addDays, type Day } from "../game/days.ts";
import { DAILY_NAMES, type DailyName, dailyOf } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result } from "../games/results.ts";
import { attemptsAt, type DayMark, type Streaks, skippedBetween, streaksOf } from "./streaks.ts";

/** A daily game that has a move and no end is "begun". */
export type DayState = DayMark | "begun" | "open";

/** Of a day's games, the one to play next: one that is begun, or else the first that is open. */
export function nextOf<Game extends { state?: DayState }>(
  games: readonly Game[],
): Game | undefined {
  if (!games.every(({ state }) => state)) return undefined;
  return (
    games.find(({ state }) => state === "begun") ?? games.find(({ state }) => state === "open")
  );
}

/** Whether all of a day's games are known to have ended. */
export function isOver(games: readonly { state?: DayState }[]): boolean {
  return games.every(({ state }) => state) && !nextOf(games);
}

/** How the daily games have gone. There is one streak, which any of them keeps alive. */
export class Days {
  private readonly attempts: Map<DailyName, Map<Day, DayRow>>;
  private readonly counted: DayRow[];
  private readonly done: Map<Day, DayMark>;

  constructor(
    rows: readonly DayRow[] = [],
    private readonly begun: readonly Pick<Result, "options" | "day">[] = [],
  ) {
    this.attempts = new Map(DAILY_NAMES.map((name) => [name, attemptsAt(name, rows)]));
    this.counted = [...this.attempts.values()].flatMap((byDay) => [...byDay.values()]);
    this.done = new Map(this.onTime().map(([, day, mark]) => [day, mark]));
  }

  stateOf(name: DailyName, day: Day): DayState {
    const isBegun = this.begun.some((each) => each.day === day && dailyOf(each) === name);
    return this.attempts.get(name)?.get(day)?.[2] ?? (isBegun ? "begun" : "open");
  }

  /** The id of the game that counts for a day, once one has ended. */
  idOf(name: DailyName, day: Day): string | undefined {
    return this.attempts.get(name)?.get(day)?.[4];
  }

  /** Whether this is the game that kept the streak on its day: the first to be finished on time. */
  keptStreak({ id, day }: Pick<Result, "id" | "day">): boolean {
    const ofDay = this.onTime().filter((row) => row[1] === day);
    return ofDay.toSorted((a, b) => a[3] - b[3])[0]?.[4] === id;
  }

  streaks(today: Day, now = Date.now()): Streaks {
    const isLost = DAILY_NAMES.every((name) => this.stateOf(name, today) === "givenUp");
    const marks = isLost ? new Map([...this.done, [today, "givenUp"] as const]) : this.done;
    const played = this.onTime().map(([, day, , at]) => [day, at] as const);
    // This moment stands for today's game, which would keep the streak if it were played now.
    const skipped = [...skippedBetween(played), ...skippedBetween([...played, [today, now]])];
    return streaksOf(marks, today, new Set(skipped));
  }

  finished(): number {
    return this.counted.filter(([, , mark]) => mark !== "givenUp").length;
  }

  private onTime(): DayRow[] {
    return this.counted.filter(([, , mark]) => mark === "done");
  }
}

/** The seven days of a date's week, which starts on a day from 1 for Monday to 7 for Sunday. */
export function weekOf(day: Day, firstWeekday: number): Day[] {
  const sinceFirst = (new Date(day).getUTCDay() + 7 - firstWeekday) % 7;
  return Array.from({ length: 7 }, (_, i) => addDays(day, i - sinceFirst));
}
