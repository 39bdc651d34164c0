import { type Card, DEFAULT_RANKS } from "./card.ts";
import { checkDeal, type Deal, dealOf, drawOf, OPENING_HAND } from "./deal.ts";
import { Deck } from "./deck.ts";
import { judgeMeld } from "./melds.ts";
import type { GameView, RummyMove, RummyRefusal, RummyView } from "./view.ts";

/** One game of Dice Rummy. */
export class Game {
  /** The cards and rolls of `new Game(ranks, seed)`, with dice enough to empty the stock. */
  static dealOf(ranks: number, seed: string): Deal {
    return dealOf(ranks, seed);
  }

  static fromDeal(deal: Deal): Game {
    checkDeal(deal);
    const game = new Game(deal.order.length / 4, "");
    game.lay(deal);
    return game;
  }

  private stock = new Deck();
  private hand = new Deck();
  private dice: readonly number[] = [];
  private readonly gone: Card[] = [];
  private readonly melds: (readonly Card[])[] = [];
  private drawn: readonly Card[] = [];
  private die: number | undefined;
  private round = 0;
  private phase: RummyView["phase"] = "roll";

  constructor(
    private readonly ranks: number = DEFAULT_RANKS,
    seed: string = String(Math.random()),
  ) {
    this.lay(dealOf(ranks, seed));
  }

  /** Makes one move, or returns why it is illegal and changes nothing. */
  apply(move: RummyMove): RummyRefusal | undefined {
    if (this.phase === "over") return "game-over";
    switch (move.type) {
      case "roll":
        return this.roll();
      case "discard":
        return this.discard(move.card);
      case "meld":
        return this.meld(move.cards);
      default:
        return "unknown-move";
    }
  }

  view(): GameView {
    return {
      ranks: this.ranks,
      hand: [...this.hand],
      gone: [...this.gone],
      phase: this.phase,
      round: this.round,
      die: this.die,
      stockSize: this.stock.size(),
      drawn: [...this.drawn],
      melds: this.melds.map((meld) => [...meld]),
    };
  }

  /** Lets a player finish the game, and returns the rounds. Throws on an illegal move. */
  play(player: (view: GameView) => RummyMove): number {
    while (this.phase !== "over") {
      const move = player(this.view());
      const refusal = this.apply(move);
      if (refusal) throw new Error(`Illegal ${move.type} in round ${this.round}: ${refusal}`);
    }
    return this.round;
  }

  private lay({ order, dice }: Deal): void {
    this.stock = Deck.of(order.toReversed());
    this.hand = this.stock.deal(OPENING_HAND);
    this.dice = [...dice];
  }

  private roll(): RummyRefusal | undefined {
    // With no stock the discard is forced, so that every game ends.
    if (this.phase === "discard" && !this.stock.hasCards()) return "must-discard";
    const die = this.stock.hasCards() ? this.dice[this.round] : 1;
    if (die === undefined) return "no-dice-left";
    const drawn = this.stock.deal(drawOf(die));
    this.drawn = [...drawn];
    this.hand.addAll(drawn);
    this.die = die;
    this.round++;
    this.phase = die === 1 ? "discard" : "meld";
    return undefined;
  }

  private discard(card: Card): RummyRefusal | undefined {
    if (this.phase !== "discard")
      return this.phase === "roll" ? "roll-first" : "discard-needs-a-one";
    if (!this.hand.contains(card)) return "card-not-in-hand";
    this.phase = "roll";
    this.shed([card]);
    return undefined;
  }

  private meld(cards: readonly Card[]): RummyRefusal | undefined {
    if (this.phase !== "meld") return this.phase === "roll" ? "roll-first" : "no-meld-on-a-one";
    if (!this.hand.containsAll(Deck.of(cards))) return "card-not-in-hand";
    const fault = judgeMeld(cards);
    if (fault) return fault;
    this.melds.push([...cards]);
    this.shed(cards);
    return undefined;
  }

  private shed(cards: readonly Card[]): void {
    this.hand.removeAll(Deck.of(cards));
    this.gone.push(...cards);
    if (!this.hand.hasCards()) this.phase = "over";
  }
}
