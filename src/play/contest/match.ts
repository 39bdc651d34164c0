import type { Claim, Contest, PickFault, SeatState, SetModeName } from "../../engine/index.ts";
import type { Match, Progress, Refusal } from "../game/match.ts";
import type { Session } from "../game/session.ts";
import { SetMatch, type SetView } from "../set/match.ts";
import type { ContestMove } from "./moves.ts";
import type { ContestChoices, ContestOptions } from "./options.ts";
import type { ContestTally } from "./tally.ts";

export interface ContestView extends SetView {
  seats: readonly SeatState[];
  claim: Claim | undefined;
  /** The last move, with its seat and time. */
  latest: (ContestMove & { at: number }) | undefined;
  /** The seat that took each of `found`. */
  finders: readonly number[];
}

export interface ContestKind<Options extends ContestOptions = ContestOptions> {
  options: Options;
  choices: ContestChoices;
  move: ContestMove;
  view: ContestView;
  tally: ContestTally;
}

export type ContestSession<Options extends ContestOptions = ContestOptions> = Session<
  ContestKind<Options>
>;

/** A table of Set with seats round it. Each way of playing says who a tap belongs to. */
export abstract class ContestMatch implements Match<ContestKind> {
  protected readonly table: SetMatch;
  private latest: ContestView["latest"];
  private finders: readonly number[] = [];

  constructor(
    mode: SetModeName,
    seed: string,
    protected readonly contest: Contest,
  ) {
    this.table = new SetMatch(mode, seed);
  }

  /** The seat whose taps the cards take, if they take any. */
  protected abstract tapper(): number | undefined;

  apply(move: ContestMove, at: number): Refusal | undefined {
    if (!this.contest.getSeats()[move.seat]) return "unknown-move";
    const refusal = this.applyForSeat(move, at);
    if (refusal) return refusal;
    this.latest = { ...move, at };
    if (move.type === "pick") this.finders = [...this.finders, move.seat];
    return undefined;
  }

  checkSelection(cards: readonly number[]): Refusal | undefined {
    if (cards.length > 0 && this.tapper() === undefined) return "not-claimed";
    return this.table.checkSelection(cards);
  }

  tap(selection: readonly number[], card: number, at: number): number[] | ContestMove | undefined {
    const seat = this.tapper();
    if (seat === undefined || this.contest.refusalFor(seat, at)) return undefined;
    const outcome = this.table.tap(selection, card);
    return !outcome || Array.isArray(outcome) ? outcome : { ...outcome, seat };
  }

  faultOf(cards: readonly number[]): PickFault | undefined {
    return this.table.faultOf(cards);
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

  lapses({ type }: ContestMove): boolean {
    return type === "claim";
  }

  private applyForSeat(move: ContestMove, at: number): Refusal | undefined {
    const { contest, table } = this;
    const { type, seat } = move;
    if (!("cards" in move))
      return type === "claim" ? contest.claim(seat, at) : contest.timeOut(seat, at);
    return (
      contest.refusalFor(seat, at) ?? table.apply(move) ?? contest.pick(seat, at, type === "pick")
    );
  }
}
