import type { DayMark, GameName } from "../../play/daily.ts";
import type { Day } from "../../play/days.ts";
import { count } from "./common.ts";

/** A Day is parsed as midnight UTC, so it has to be shown in UTC too. */
function format(day: Day, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...options, timeZone: "UTC" });
}

export function longDate(day: Day): string {
  return format(day, { day: "numeric", month: "long", year: "numeric" });
}

export const daily = {
  today: "Today",
  title: "Daily games",
  calendar: "Calendar",
  game: "Daily game",
  games: { set: "Set puzzle", rummy: "Rummy deal" } satisfies Record<GameName, string>,
  marks: { done: "done", madeUp: "made up later", givenUp: "given up" } satisfies Record<
    DayMark,
    string
  >,
  inProgress: "in progress",
  notPlayed: "not played yet",
  streak: (days: number): string => `${days}-day streak`,
  yesterday: (game: string): string => `Finish yesterday’s ${game}`,
  currentStreak: "current streak",
  bestStreak: "best streak",
  days: (days: number): string => count(days, "day"),
  month: (day: Day): string => format(day, { month: "long", year: "numeric" }),
  weekday: (day: Day): string => format(day, { weekday: "narrow" }),
  previousMonth: "Previous month",
  nextMonth: "Next month",
  rules:
    "Everyone gets the same deal each day, and your first attempt counts. You can make up a day that you missed, but that does not mend a streak.",
  future: (day: Day): string =>
    `${longDate(day)} has not come yet. A daily game opens on its own date, and stays open afterwards.`,
  ofDay: (day: Day, madeUp: boolean): string =>
    `Daily game of ${longDate(day)}${madeUp ? ", made up later" : ""}`,
};
