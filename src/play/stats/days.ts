import type { Day } from "../game/days.ts";
import { GAME_NAMES, type GameName } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result } from "../games/results.ts";
import { type DayMark, marksOf, type Streaks, streaksOf } from "./streaks.ts";

/** A daily game that has a move and no end is "begun". */
export type DayState = DayMark | "begun" | "open";

/** How the daily games have gone. There is one streak, which either game keeps alive. */
export class Days {
  private readonly marks: Map<GameName, Map<Day, DayMark>>;
  private readonly done = new Map<Day, DayMark>();

  constructor(
    private readonly rows: readonly DayRow[] = [],
    private readonly begun: readonly Pick<Result, "options" | "day">[] = [],
  ) {
    this.marks = new Map(GAME_NAMES.map((game) => [game, marksOf(game, rows)]));
    for (const marks of this.marks.values())
      for (const [day, mark] of marks) if (mark === "done") this.done.set(day, mark);
  }

  stateOf(game: GameName, day: Day): DayState {
    const isBegun = this.begun.some((each) => each.day === day && each.options.game === game);
    return this.marks.get(game)?.get(day) ?? (isBegun ? "begun" : "open");
  }

  isDone(day: Day): boolean {
    return this.done.has(day);
  }

  streaks(today: Day): Streaks {
    const isLost = GAME_NAMES.every((game) => this.stateOf(game, today) === "givenUp");
    return streaksOf(isLost ? new Map([...this.done, [today, "givenUp"]]) : this.done, today);
  }

  finished(): number {
    return this.rows.filter(([, , mark]) => mark !== "givenUp").length;
  }
}
