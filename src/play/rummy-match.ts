import {
  type Card,
  Game,
  type GameView,
  hasMeld,
  kindsIn,
  type RummyMove,
} from "../engine/index.ts";
import type { Match, Refusal, Tally } from "./match.ts";
import type { Move } from "./save.ts";

export interface RummyScreenView extends GameView {
  game: "rummy";
  /** Whether a meld could be laid now, and whether a kind could. */
  canMeld: boolean;
  canLayKinds: boolean;
  /** Whether laying every kind would empty the hand. */
  canGoOut: boolean;
}

export class RummyMatch implements Match<RummyScreenView> {
  /** Every move that the engine has accepted. */
  readonly moves: RummyMove[] = [];
  private readonly game: Game;
  /** A selection changes no view, and with hundreds of cards one is not cheap. */
  private knownView: RummyScreenView | undefined;

  constructor(ranks: number, seed: string) {
    this.game = new Game(ranks, seed);
  }

  apply(move: Move): Refusal | undefined {
    switch (move.type) {
      case "roll":
        return this.make({ type: "roll" });
      case "meld":
        return this.select(move.cards) ?? this.make({ type: "meld", cards: this.held(move.cards) });
      case "discard": {
        const [card] = this.held(move.cards);
        if (!card || move.cards.length > 1) return "card-not-in-hand";
        return this.make({ type: "discard", card });
      }
      case "kinds":
        return this.layKinds();
      case "playOut":
        return this.playOut();
      case "hint":
        return undefined;
      default:
        return "unknown-move";
    }
  }

  select(cards: readonly number[]): Refusal | undefined {
    if (new Set(cards).size < cards.length) return "card-named-twice";
    return this.held(cards).length < cards.length ? "card-not-in-hand" : undefined;
  }

  view(): RummyScreenView {
    this.knownView ??= this.freshView();
    return this.knownView;
  }

  tally(): Tally {
    return { game: "rummy", rounds: this.game.view().round };
  }

  isOver(): boolean {
    return this.game.view().phase === "over";
  }

  /** A roll shows hidden cards, so nothing before it can be taken back. */
  isUndoable(move: Move): boolean {
    return move.type === "meld" || move.type === "kinds" || move.type === "discard";
  }

  private freshView(): RummyScreenView {
    const view = this.game.view();
    const melding = view.phase === "meld";
    const inKinds = melding ? kindsIn(view.hand).flat().length : 0;
    return {
      ...view,
      game: "rummy",
      canMeld: inKinds > 0 || (melding && hasMeld(view.hand)),
      canLayKinds: inKinds > 0,
      canGoOut: melding && inKinds === view.hand.length,
    };
  }

  private make(move: RummyMove): Refusal | undefined {
    const refusal = this.game.apply(move);
    if (refusal) return refusal;
    this.moves.push(move);
    this.knownView = undefined;
    return undefined;
  }

  private held(indexes: readonly number[]): Card[] {
    const wanted = new Set(indexes);
    return this.game.view().hand.filter((card) => wanted.has(card.getCardIndex()));
  }

  private layKinds(): Refusal | undefined {
    const kinds = kindsIn(this.game.view().hand);
    for (const cards of kinds) {
      // Only the first can be refused: kinds share no card, and a meld leaves the phase alone.
      const refusal = this.make({ type: "meld", cards });
      if (refusal) return refusal;
    }
    return kinds.length > 0 ? undefined : "no-kinds";
  }

  private playOut(): Refusal | undefined {
    if (this.game.view().stockSize > 0) return "stock-not-empty";
    for (const card of this.game.view().hand) {
      this.make({ type: "roll" });
      this.make({ type: "discard", card });
    }
    return undefined;
  }
}
