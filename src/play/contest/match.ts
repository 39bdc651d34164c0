import * as v from "valibot";
import type { Claim, Contest, SeatState, SetModeName } from "../../engine/index.ts";
import { CountSchema } from "../game/fields.ts";
import { type GameEvent, type Move, seatOf } from "../game/log.ts";
import type { Match, Progress, Refusal } from "../game/match.ts";
import { SetMatch, type SetView } from "../set/match.ts";

export const ContestTallySchema = v.strictObject({
  game: v.literal("contest"),
  /** By seat. */
  points: v.array(CountSchema),
});
export type ContestTally = v.InferOutput<typeof ContestTallySchema>;

export interface ContestView extends SetView {
  seats: readonly SeatState[];
  claim: Claim | undefined;
  /** The last move, with its seat and time. */
  latest: GameEvent | undefined;
  /** The seat that took each of `found`. */
  finders: readonly number[];
}

/** A table of Set with seats round it. Each way of playing says who a tap belongs to. */
export abstract class ContestMatch implements Match<ContestView, ContestTally> {
  protected readonly table: SetMatch;
  private latest: GameEvent | undefined;
  private finders: readonly number[] = [];

  constructor(
    mode: SetModeName,
    seed: string,
    protected readonly contest: Contest,
  ) {
    this.table = new SetMatch(mode, seed);
  }

  abstract due(selection: readonly number[]): GameEvent | undefined;

  /** The seat whose taps the cards take, if they take any. */
  protected abstract tapper(): number | undefined;

  apply(move: Move, at: number): Refusal | undefined {
    const seat = seatOf(move);
    if (seat === undefined || !this.contest.getSeats()[seat]) return "unknown-move";
    const refusal = this.applyFor(seat, move, at);
    if (refusal) return refusal;
    this.latest = { ...move, at };
    if (move.type === "pick") this.finders = [...this.finders, seat];
    return undefined;
  }

  checkSelection(cards: readonly number[]): Refusal | undefined {
    if (cards.length > 0 && this.tapper() === undefined) return "not-claimed";
    return this.table.checkSelection(cards);
  }

  tap(selection: readonly number[], card: number, at: number): number[] | Move | undefined {
    const seat = this.tapper();
    if (seat === undefined || this.contest.refusalFor(seat, at)) return undefined;
    const outcome = this.table.tap(selection, card);
    return !outcome || Array.isArray(outcome) ? outcome : { ...outcome, seat };
  }

  view(): ContestView {
    const { contest, latest, finders } = this;
    const [seats, claim] = [contest.getSeats(), contest.getClaim()];
    return { ...this.table.view(), seats, claim, latest, finders };
  }

  tally(): ContestTally {
    return { game: "contest", points: this.contest.getSeats().map(({ points }) => points) };
  }

  progress(): Progress {
    return this.table.progress();
  }

  isOver(): boolean {
    return this.table.isOver();
  }

  isUndoable(): boolean {
    return false;
  }

  private applyFor(seat: number, move: Move, at: number): Refusal | undefined {
    const { contest, table } = this;
    if (move.type === "claim") return contest.claim(seat, at);
    if (move.type === "timeOut") return contest.timeOut(seat, at);
    if (move.type !== "pick" && move.type !== "miss") return "unknown-move";
    return (
      contest.refusalFor(seat, at) ??
      table.apply(move) ??
      contest.pick(seat, at, move.type === "pick")
    );
  }
}
