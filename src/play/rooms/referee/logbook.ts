import type { GameEvent } from "../../game/events.ts";
import { type GameLog, ReplayError } from "../../game/log.ts";
import type { Refusal } from "../../game/match.ts";
import type { AnyKind, Options } from "../../games/list.ts";
import { isEventOf, replay } from "../../games/save.ts";

export type AnyEvent = GameEvent<AnyKind["move"]>;

/**
 * A game's saved events. The engine can only judge a move by making it, so the replay may run ahead
 * of them. If that move is then saved, it is not made twice, and if not, the replay starts again.
 */
export class Logbook {
  private saved: readonly AnyEvent[] = [];
  private replayed: GameLog<AnyKind> | undefined;

  constructor(
    readonly options: Options,
    private readonly seed: string,
  ) {}

  get events(): readonly AnyEvent[] {
    return this.saved;
  }

  /** The game that the saved events lead to. It holds until the next `judge`. */
  current(): GameLog<AnyKind> {
    return this.legal(this.saved);
  }

  /** The game that some other events would lead to, or why they can't be played. */
  judge(events: readonly AnyEvent[]): GameLog<AnyKind> | Refusal {
    let made = this.replayed?.events() ?? [];
    if (!this.replayed || made.some((event, i) => event !== events[i])) {
      this.replayed = replay({ options: this.options, seed: this.seed, log: [] });
      made = [];
    }
    for (const event of events.slice(made.length)) {
      const refusal = this.replayed.append(event);
      if (refusal) return refusal;
    }
    return this.replayed;
  }

  /** Keeps the first `from` events, and adds these. Throws if that is no legal game. */
  write(from: number, events: readonly unknown[]): void {
    if (from > this.saved.length || !events.every((event) => isEventOf(this.options, event)))
      throw new ReplayError(`the moves from ${from + 1} on are not this game's`);
    const next = [...this.saved.slice(0, from), ...events];
    this.legal(next);
    this.saved = next;
  }

  private legal(events: readonly AnyEvent[]): GameLog<AnyKind> {
    const verdict = this.judge(events);
    if (typeof verdict === "string") throw new ReplayError(verdict);
    return verdict;
  }
}
