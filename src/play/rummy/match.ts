import {
  bestMelds,
  type Card,
  Game,
  type GameView,
  kindsIn,
  type RummyMove,
} from "../../engine/index.ts";
import type { Match, Progress, Refusal } from "../game/match.ts";
import type { Session } from "../game/session.ts";
import { aloneIn } from "./alone.ts";
import { isMark, type RummyScreenMove } from "./moves.ts";
import { type RummyChoices, type RummyOptions, rulesOf } from "./options.ts";
import { meldsIn, tappedInHand } from "./selection.ts";
import type { RummyTally } from "./tally.ts";

export interface RummyScreenView extends GameView {
  options: RummyOptions;
  /** The try in progress, from 1. */
  tries: number;
  /** How many cards the best melds would leave, and how many the kinds alone would. */
  unmelded: number;
  alone: number;
  /** Whether a meld could be laid now, and whether a kind could. */
  canMeld: boolean;
  canLayKinds: boolean;
  /** Whether laying every kind would empty the hand. */
  canGoOut: boolean;
}

export interface RummyKind {
  options: RummyOptions;
  choices: RummyChoices;
  move: RummyScreenMove;
  view: RummyScreenView;
  tally: RummyTally;
}

export type RummySession = Session<RummyKind>;

export class RummyMatch implements Match<RummyKind> {
  /** Every move that the engine has accepted. */
  readonly moves: RummyMove[] = [];
  private readonly game: Game;
  private readonly isForesight: boolean;
  private tries = 1;

  constructor(
    private readonly options: RummyOptions,
    seed: string,
  ) {
    this.game = new Game(options.ranks, seed, rulesOf(options));
    this.isForesight = options.mode === "foresight";
  }

  apply(move: RummyScreenMove): Refusal | undefined {
    switch (move.type) {
      case "roll":
        return this.make({ type: "roll" });
      case "take":
      case "meld":
        return (
          this.checkSelection(move.cards) ??
          this.make({ type: move.type, cards: this.cardsOf(move.cards) })
        );
      case "melds":
        return (
          this.checkSelection(move.cards) ??
          this.lay(meldsIn(this.cardsOf(move.cards)), "mixed-ranks-and-suits")
        );
      case "discard": {
        const [card] = this.cardsOf(move.cards);
        if (!card || move.cards.length > 1) return "card-not-in-hand";
        return this.make({ type: "discard", card });
      }
      case "kinds":
        return this.lay(kindsIn(this.game.view().hand), "no-kinds");
      case "playOut":
        return this.playOut();
      case "missedPar":
        if (!this.isForesight) return "unknown-move";
        this.tries++;
        return undefined;
      case "hint":
        return undefined;
    }
  }

  /** While cards are on offer, the selection is those to be left. */
  checkSelection(cards: readonly number[]): Refusal | undefined {
    if (new Set(cards).size < cards.length) return "card-named-twice";
    if (this.cardsOf(cards).length === cards.length) return undefined;
    return this.game.view().phase === "take" ? "not-on-offer" : "card-not-in-hand";
  }

  tap(selection: readonly number[], card: number): number[] {
    return tappedInHand(this.game.view(), selection, card);
  }

  view(): RummyScreenView {
    const view = this.game.view();
    const { hand } = view;
    const melding = view.phase === "meld";
    const alone = aloneIn(hand).length;
    const unmelded = bestMelds([...hand]).left.length;
    return {
      ...view,
      options: this.options,
      tries: this.tries,
      unmelded,
      alone,
      canMeld: melding && unmelded < hand.length,
      canLayKinds: melding && alone < hand.length,
      canGoOut: melding && alone === 0,
    };
  }

  progress(): Progress {
    const { round, hand } = this.game.view();
    return { round, count: hand.length };
  }

  tally(): RummyTally {
    return {
      game: "rummy",
      rounds: this.game.view().round,
      ...(this.isForesight && { tries: this.tries }),
    };
  }

  isOver(): boolean {
    return this.game.isOver();
  }

  onUndo(move: RummyScreenMove): "takeBack" | "passOver" | undefined {
    if (isMark(move)) return "passOver";
    const { type } = move;
    // A roll shows hidden cards, so nothing before it can be taken back. Foresight hides none.
    return type === "playOut" || (type === "roll" && !this.isForesight) ? undefined : "takeBack";
  }

  private make(move: RummyMove): Refusal | undefined {
    const refusal = this.game.apply(move);
    if (!refusal) this.moves.push(move);
    return refusal;
  }

  /** Those of the cards that can be chosen now: from the offer if there is one, or else the hand. */
  private cardsOf(indexes: readonly number[]): Card[] {
    const [wanted, { hand, offer }] = [new Set(indexes), this.game.view()];
    return (offer.length > 0 ? offer : hand).filter((card) => wanted.has(card.getCardIndex()));
  }

  private lay(melds: readonly Card[][], ifNone: Refusal): Refusal | undefined {
    for (const cards of melds) {
      // Only the first can be refused: the melds share no card, and a meld leaves the phase alone.
      const refusal = this.make({ type: "meld", cards });
      if (refusal) return refusal;
    }
    return melds.length > 0 ? undefined : ifNone;
  }

  private playOut(): Refusal | undefined {
    const { stockSize, hand, phase } = this.game.view();
    if (stockSize > 0 || phase === "take") return "stock-not-empty";
    for (const card of hand) {
      this.make({ type: "roll" });
      this.make({ type: "discard", card });
    }
    return undefined;
  }
}
