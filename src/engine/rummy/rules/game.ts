import { checkType, firstRepeat, isIterable } from "../../basics/checks.ts";
import { Card } from "./card.ts";
import {
  checkDeal,
  type Deal,
  dealOf,
  isMarket,
  OPENING_HAND,
  type RummyRules,
  turnedUpBy,
} from "./deal.ts";
import { Deck } from "./deck.ts";
import { judgeMeld } from "./melds.ts";
import { DEFAULT_RANKS } from "./ranks.ts";
import type { GameView, RummyMove, RummyRefusal } from "./view.ts";

/** One game of Dice Rummy, plain or Market. */
export class Game {
  /** The cards and rolls of `new Game(ranks, seed)`, with dice enough to empty the stock. */
  static dealOf(ranks: number, seed: string): Deal {
    return dealOf(ranks, seed);
  }

  static fromDeal(deal: Deal, rules: RummyRules | undefined): Game;
  static fromDeal(deal: Deal): Game;
  static fromDeal(deal: Deal, rules?: RummyRules): Game {
    checkDeal(deal);
    // `deals.map(Game.fromDeal)` passes an index.
    const game = new Game(deal.order.length / 4, "", typeof rules === "number" ? undefined : rules);
    game.lay(deal);
    return game;
  }

  private readonly market: boolean;
  /** The next card first. Its last `underCount` cards have been seen. */
  private stock: Card[] = [];
  private underCount = 0;
  private offer: readonly Card[] = [];
  private hand = new Deck();
  private dice: readonly number[] = [];
  private readonly gone: Card[] = [];
  private readonly melds: (readonly Card[])[] = [];
  private drawn: readonly Card[] = [];
  private die: number | undefined;
  private round = 0;
  private phase: GameView["phase"] = "roll";

  constructor(
    private readonly ranks: number = DEFAULT_RANKS,
    seed: string = String(Math.random()),
    rules?: RummyRules,
  ) {
    this.market = isMarket(rules);
    this.lay(dealOf(ranks, seed));
  }

  /** Makes one move, or returns why it is illegal and changes nothing. */
  apply(move: RummyMove): RummyRefusal | undefined {
    if (this.isOver()) return "game-over";
    switch (move?.type) {
      case "roll":
        return this.roll();
      case "discard":
        return this.discard(move.card);
      case "meld":
        return isIterable(move.cards) ? this.meld([...move.cards]) : "unknown-move";
      case "take":
        return this.market && isIterable(move.cards) ? this.take([...move.cards]) : "unknown-move";
      default:
        return "unknown-move";
    }
  }

  isOver(): boolean {
    return this.phase === "over";
  }

  view(): GameView {
    return {
      ranks: this.ranks,
      hand: this.hand.toArray(),
      gone: [...this.gone],
      phase: this.phase,
      round: this.round,
      die: this.die,
      stockSize: this.stock.length,
      drawn: [...this.drawn],
      melds: this.melds.map((meld) => [...meld]),
      market: this.market,
      offer: [...this.offer],
      toTake: this.phase === "take" ? (this.die ?? 0) : 0,
      under: this.stock.slice(this.stock.length - this.underCount),
    };
  }

  /** Lets a player finish the game, and returns the rounds. Throws on an illegal move. */
  play(player: (view: GameView) => RummyMove): number {
    checkType("player", player, "function");
    while (!this.isOver()) {
      const move = player(this.view());
      const refusal = this.apply(move);
      if (refusal) throw new RangeError(`Illegal ${move?.type} in round ${this.round}: ${refusal}`);
    }
    return this.round;
  }

  private lay({ order, dice }: Deal): void {
    this.stock = order.slice(OPENING_HAND);
    this.hand = Deck.of(order.slice(0, OPENING_HAND));
    this.dice = [...dice];
  }

  private roll(): RummyRefusal | undefined {
    if (this.phase === "take") return "take-first";
    // With no stock the discard is forced, so that every game ends.
    if (this.phase === "discard" && this.stock.length === 0) return "must-discard";
    const die = this.stock.length > 0 ? this.dice[this.round] : 1;
    if (die === undefined) return "no-dice-left";
    const turnedUp = this.stock.splice(0, turnedUpBy(die, this.market));
    this.underCount = Math.min(this.underCount, this.stock.length);
    this.die = die;
    this.round++;
    if (turnedUp.length > die) {
      this.offer = turnedUp;
      this.drawn = [];
      this.phase = "take";
    } else {
      this.draw(turnedUp);
      this.phase = die === 1 ? "discard" : "meld";
    }
    return undefined;
  }

  private take(cards: readonly Card[]): RummyRefusal | undefined {
    if (this.phase !== "take") return this.phase === "roll" ? "roll-first" : "not-on-offer";
    if (!cards.every((card) => this.offer.some((other) => other.equals(card))))
      return "not-on-offer";
    if (firstRepeat(cards)) return "card-named-twice";
    if (cards.length !== this.die) return "wrong-take-count";
    const isTaken = (card: Card): boolean => cards.some((other) => other.equals(card));
    const passed = this.offer.filter((card) => !isTaken(card));
    this.draw(this.offer.filter(isTaken));
    this.stock.push(...passed);
    this.underCount += passed.length;
    this.offer = [];
    this.phase = "meld";
    return undefined;
  }

  private draw(cards: readonly Card[]): void {
    this.drawn = cards;
    this.hand.addAll(Deck.of(cards));
  }

  private discard(card: Card): RummyRefusal | undefined {
    if (this.phase === "take") return "take-first";
    if (this.phase !== "discard")
      return this.phase === "roll" ? "roll-first" : "discard-needs-a-one";
    if (!this.holds(card)) return "card-not-in-hand";
    this.phase = "roll";
    this.shed([card]);
    return undefined;
  }

  private meld(cards: readonly Card[]): RummyRefusal | undefined {
    if (this.phase === "take") return "take-first";
    if (this.phase !== "meld") return this.phase === "roll" ? "roll-first" : "no-meld-on-a-one";
    if (!cards.every((card) => this.holds(card))) return "card-not-in-hand";
    const fault = judgeMeld(cards);
    if (fault) return fault;
    this.melds.push(cards);
    this.shed(cards);
    return undefined;
  }

  /** A move may name anything, and is refused rather than thrown at. */
  private holds(card: unknown): boolean {
    return card instanceof Card && this.hand.contains(card);
  }

  private shed(cards: readonly Card[]): void {
    for (const card of cards) this.hand.remove(card);
    this.gone.push(...cards);
    if (!this.hand.hasCards()) this.phase = "over";
  }
}
