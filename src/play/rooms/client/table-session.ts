import { batch, computed, signal } from "@preact/signals-core";
import { LOCK_OUT_MS, type PickFault } from "../../../engine/index.ts";
import { ContestMatch } from "../../contest/match.ts";
import type { ContestMove } from "../../contest/moves.ts";
import type { SharedOptions } from "../../contest/options.ts";
import { SHARED, type SharedKind } from "../../contest/shared.ts";
import type { GameEvent, GiveUp, Move } from "../../game/events.ts";
import { newId } from "../../game/fields.ts";
import { ReplayError } from "../../game/log.ts";
import type { Refusal } from "../../game/match.ts";
import { Session } from "../../game/session.ts";
import type { Said } from "../protocol.ts";
import { Slips } from "./table-slips.ts";

/** This player's latest full pick, as their own phone judged it. */
export interface Attempt {
  cards: readonly number[];
  /** What is wrong with it, if anything. */
  fault: PickFault | undefined;
  /** How many valid picks had been shown. */
  table: number;
  at: number;
  /** A late one has come to nothing. */
  state: "sent" | "counted" | "late";
  /** Who was quicker, if it is late for that reason. */
  rival?: Said<"late">["rival"];
}

/** Where a session's picks go. */
export interface Referee {
  isListening(): boolean;
  propose(attempt: Attempt): void;
}

/** A session whose log the server writes. Its player's picks are proposals, shown at once. */
export class SharedSession extends Session<SharedKind> {
  /** It stays until the table changes, or if it is still unanswered then, until the next change. */
  readonly attempt = signal<Attempt | undefined>();
  /** The cards of a valid pick that awaits the server, unless a rival's has broken it up. */
  readonly taken = computed(() => {
    const attempt = this.attempt.value;
    if (attempt?.state !== "sent" || attempt.fault) return undefined;
    const since = this.state.value.view.found.slice(attempt.table).flat();
    return since.some((card) => attempt.cards.includes(card.getCardIndex()))
      ? undefined
      : attempt.cards;
  });
  /** A wrong pick locks its player out before the server has heard of it. */
  readonly lockedUntil = computed(() => {
    const attempt = this.attempt.value;
    const own = this.state.value.view.seats[this.options.seat ?? -1]?.lockedUntil ?? 0;
    return attempt?.fault && attempt.state === "sent" ? attempt.at + LOCK_OUT_MS : own;
  });
  private readonly slips = new Slips();

  /** Throws a `ReplayError` if the log is not a legal game. */
  constructor(
    game: { options: SharedOptions; seed: string; log: GameEvent<ContestMove>[]; elapsed: number },
    private readonly referee: Referee,
  ) {
    const startedAt = Date.now() - game.elapsed;
    // `endedAt` counts only if the log has ended.
    const blank = { revision: 0, selection: [], endedAt: Date.now() };
    super(SHARED, { id: newId(), origin: "random", startedAt, ...blank, ...game });
  }

  override tap(card: number): void {
    const isOpen = this.isRunning.peek() && this.referee.isListening();
    const isLocked = this.clock.elapsed() < this.lockedUntil.peek();
    if (!isOpen || isLocked || this.taken.peek()?.includes(card)) return;
    this.slips.noteTap(card, this.selection.peek());
    super.tap(card);
  }

  /** Only one pick is on its way at a time, so that each answer is known for what it is. */
  override play(move: ContestMove | GiveUp): Refusal | undefined {
    const { match } = this.log;
    const { cards }: Move = move;
    if (!cards || !(match instanceof ContestMatch)) return "unknown-move";
    if (this.attempt.peek()?.state === "sent") return "too-early";
    const [fault, meant] = [match.faultOf(cards), this.slips.meant(cards)];
    if (fault && meant.length < cards.length) return this.select(meant);
    const [table, at] = [match.progress().count, this.clock.elapsed()];
    const attempt: Attempt = { cards, fault, table, at, state: "sent" };
    batch(() => {
      this.selected.clear();
      this.attempt.value = attempt;
    });
    this.referee.propose(attempt);
    return undefined;
  }

  /** Plays the server's next event. Throws a `ReplayError` if it can't follow the last. */
  follow(event: GameEvent<ContestMove>): void {
    const [before, attempt] = [this.state.peek().view, this.attempt.peek()];
    const refusal = this.log.append(event);
    if (refusal) throw new ReplayError(`the server's ${event.type}: ${refusal}`);
    const isMine = event.seat !== undefined && event.seat === this.options.seat;
    batch(() => {
      this.publish();
      if (event.type === "pick") {
        this.selected.set(
          this.slips.noteDeal(before, this.state.peek().view, this.selection.peek()),
        );
        if (isMine || attempt?.state !== "sent") this.attempt.value = undefined;
      } else if (isMine && attempt) this.attempt.value = { ...attempt, state: "counted" };
      if (this.log.hasEnded()) this.selected.clear();
    });
  }

  /** The pick that was on its way has lost to a rival, or to a table that had changed. */
  noteLate(rival: Attempt["rival"]): void {
    const attempt = this.attempt.peek();
    if (attempt?.state === "sent") this.attempt.value = { ...attempt, state: "late", rival };
  }

  /** Stops waiting for an answer. If the pick did count, the log will say so. */
  withdraw(): void {
    if (this.attempt.peek()?.state === "sent") this.attempt.value = undefined;
  }
}
