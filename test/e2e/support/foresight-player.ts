import { expect } from "@playwright/test";
import { Card, Game, solvePar } from "../../../src/engine/index.ts";
import { stepsToReach } from "../../../src/play/rummy/plan-try.ts";
import { Player } from "./player.ts";

const SUITS = ["diamonds", "clubs", "hearts", "spades"];

/** The marks of a line that makes par. */
export function solutionOf(seed) {
  const { order, dice } = Game.dealOf(13, seed);
  const game = new Game(13, seed, { market: true });
  for (const move of solvePar(order, dice, { market: true }).moves) game.apply(move);
  return stepsToReach(game.view());
}

/** A player at Foresight's board. */
export class ForesightPlayer extends Player {
  constructor(page) {
    super(page, "Hand");
    this.header = page.locator("header");
  }

  open(seed) {
    return this.visit(`#/rummy/foresight?deal=${seed}`);
  }

  /** A card by its index, whichever round it comes in. */
  cardAt(index) {
    const { rank, suit } = Card.fromIndex(index);
    return this.group.getByRole("button", { name: new RegExp(`^${rank} of ${SUITS[suit]}`) });
  }

  die(round) {
    return this.page.getByRole("button", { name: new RegExp(`^Round ${round}:`) });
  }

  async tap(names) {
    for (const name of names) await this.press(this.card(name));
  }

  async mark(steps) {
    for (const { type, cards } of steps) {
      if (type === "run") await this.press(this.button("Run"));
      for (const card of new Set([cards[0], cards.at(-1)])) await this.press(this.cardAt(card));
    }
  }

  async solve(seed) {
    await this.mark(solutionOf(seed));
    await this.press(this.button("Play it"));
    await expect(this.result).toBeVisible();
  }
}
