import type { Change, RoomEvent } from "./events.ts";
import { RoomState } from "./state.ts";
import type { Surroundings } from "./surroundings.ts";

/** How many changes and moves a file takes, at the least, before a summary replaces them. */
export const SUMMARY_AFTER = 2000;

/**
 * A room's state, kept in step with its file. Summaries keep the file within twice the size of the
 * state, or `SUMMARY_AFTER` more, so that no amount of use or mischief ever fills it.
 */
export class Journal {
  readonly state = new RoomState();
  /** The time of the last event. */
  changedAt = 0;
  /** How much more the file takes before its next summary. */
  private spare = SUMMARY_AFTER;

  constructor(
    private readonly surroundings: Surroundings,
    events: readonly RoomEvent[],
  ) {
    for (const event of events) this.apply(event);
  }

  /** Saves a change that has been found legal, and then makes it. False if it could not be saved. */
  record(change: Change): boolean {
    const time = this.surroundings.now();
    const event = { time, change };
    const summary = this.spare > 0 ? undefined : this.state.summary();
    try {
      if (summary) this.surroundings.rewrite([{ time, change: summary }, event]);
      else this.surroundings.append(event);
    } catch {
      return false;
    }
    if (summary) this.count(summary);
    this.apply(event);
    return true;
  }

  private apply(event: RoomEvent): void {
    this.state.apply(event);
    this.changedAt = event.time;
    this.count(event.change);
  }

  private count(change: Change): void {
    if (change.type === "summary") {
      const moves = change.games.flatMap(({ logs }) => logs.flat());
      this.spare = Math.max(SUMMARY_AFTER, moves.length);
    } else this.spare -= change.type === "moved" ? Math.max(1, change.events.length) : 1;
  }
}
