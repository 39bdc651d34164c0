import { type GameEvent, isGiveUp, type Log } from "./events.ts";
import type { Kind, Match, Refusal } from "./match.ts";

/** A log that the engine does not accept. */
export class ReplayError extends Error {}

/**
 * A game's events, and the match that they lead to. It has no clock and no player: its writer gives
 * each event its time. Playing and loading both `append`, so a log that loads could have been played.
 */
export class GameLog<K extends Kind = Kind> {
  readonly match: Match<K>;
  private readonly list: GameEvent<K["move"]>[] = [];

  /** Throws a `ReplayError` that names the first bad event. */
  constructor(
    private readonly deal: () => Match<K>,
    events: Log<K["move"]>,
  ) {
    this.match = deal();
    events.forEach((event, i) => {
      const refusal = this.append(event);
      if (refusal) throw new ReplayError(`move ${i + 1} (${event.type}): ${refusal}`);
    });
  }

  events(): Log<K["move"]> {
    return [...this.list];
  }

  hasEnded(): boolean {
    return isGiveUp(this.list.at(-1)) || this.match.isOver();
  }

  append(event: GameEvent<K["move"]>): Refusal | undefined {
    if (this.hasEnded()) return "game-over";
    if (event.at < (this.list.at(-1)?.at ?? 0) + this.penaltyFor(event)) return "too-early";
    const refusal = isGiveUp(event) ? undefined : this.match.apply(event, event.at);
    if (!refusal) this.list.push(event);
    return refusal;
  }

  penaltyFor(move: GameEvent<K["move"]> | K["move"]): number {
    return isGiveUp(move) ? 0 : (this.match.penaltyFor?.(move) ?? 0);
  }

  canUndo(): boolean {
    const last = this.list[this.undoPlace()];
    return !!last && !this.hasEnded() && this.match.onUndo?.(last) === "takeBack";
  }

  /** The log with its last move taken back, if that may be done. */
  undone(): GameLog<K> | undefined {
    return this.canUndo() ? this.without(this.undoPlace()) : undefined;
  }

  /** The log without a last move that closing the app has interrupted, if it has one. */
  lapsed(): GameLog<K> | undefined {
    const last = this.list.at(-1);
    return last && this.match.lapses?.(last) ? this.without(-1) : undefined;
  }

  private undoPlace(): number {
    return this.list.findLastIndex((event) => this.match.onUndo?.(event) !== "passOver");
  }

  private without(place: number): GameLog<K> {
    return new GameLog(this.deal, this.list.toSpliced(place, 1));
  }
}
