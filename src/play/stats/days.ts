import type { Day } from "../game/days.ts";
import { GAME_NAMES, type GameName } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result } from "../games/results.ts";
import { attemptsAt, type DayMark, type Streaks, skippedBetween, streaksOf } from "./streaks.ts";

/** A daily game that has a move and no end is "begun". */
export type DayState = DayMark | "begun" | "open";

/** How the daily games have gone. There is one streak, which either game keeps alive. */
export class Days {
  private readonly attempts: Map<GameName, Map<Day, DayRow>>;
  private readonly counted: DayRow[];
  private readonly done: Map<Day, DayMark>;

  constructor(
    rows: readonly DayRow[] = [],
    private readonly begun: readonly Pick<Result, "options" | "day">[] = [],
  ) {
    this.attempts = new Map(GAME_NAMES.map((game) => [game, attemptsAt(game, rows)]));
    this.counted = [...this.attempts.values()].flatMap((byDay) => [...byDay.values()]);
    this.done = new Map(this.onTime().map(([, day, mark]) => [day, mark]));
  }

  stateOf(game: GameName, day: Day): DayState {
    const isBegun = this.begun.some((each) => each.day === day && each.options.game === game);
    return this.attempts.get(game)?.get(day)?.[2] ?? (isBegun ? "begun" : "open");
  }

  /** The id of the game that counts for a day, once one has ended. */
  idOf(game: GameName, day: Day): string | undefined {
    return this.attempts.get(game)?.get(day)?.[4];
  }

  isDone(day: Day): boolean {
    return this.done.has(day);
  }

  streaks(today: Day, now = Date.now()): Streaks {
    const isLost = GAME_NAMES.every((game) => this.stateOf(game, today) === "givenUp");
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
