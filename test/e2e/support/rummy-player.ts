import { expect } from "@playwright/test";
import { Game, solvePar } from "../../../src/engine/index.ts";
import { Player } from "./player.ts";
import { savedRummy } from "./saves.ts";
import { button, dialog } from "./screen.ts";
import { storeRecords } from "./storage.ts";

const SUITS = ["diamonds", "clubs", "hearts", "spades"];
const nameOf = ({ rank, suit }) => `${rank} of ${SUITS[suit]}`;

export function marketPar(seed) {
  const { order, dice } = Game.dealOf(13, seed);
  return solvePar(order, dice, { market: true }).moves;
}

export class RummyPlayer extends Player {
  constructor(page) {
    super(page, "Hand");
    this.die = page.getByRole("img", { name: /^The die / });
    this.lastChance = dialog(page, "Last chance to meld");
  }

  open(ranks, seed) {
    return this.visit(`#/rummy?ranks=${ranks}&deal=${seed}`);
  }

  /** Opens a game in which every card was held for so many rolls. */
  async resume(ranks, seed, rolls) {
    await storeRecords(this.page, savedRummy(ranks, seed, rolls));
    await this.visit("#/rummy");
  }

  /** Taps cards, scrolling to them where the hand is longer than the screen. */
  async tap(names) {
    for (const name of names) await this.press(this.card(name));
  }

  async round() {
    return Number.parseInt(await this.reading("round").textContent(), 10);
  }

  /** The cards that are marked as just drawn. */
  justDrawn() {
    return this.cards.evaluateAll((cards) =>
      cards
        .filter((card) => card.ariaDescription?.startsWith("just drawn"))
        .map((card) => card.ariaLabel),
    );
  }

  /** Rolls on even where runs would go out. */
  async roll(times = 1) {
    const before = await this.round();
    for (let round = before + 1; round <= before + times; round++) {
      await this.press(this.button("Roll"));
      const rolled = this.reading("round").filter({ hasText: new RegExp(`^${round} round$`) });
      const anyway = button(dialog(this.page, "Look again?"), "Roll anyway");
      await expect(rolled.or(anyway)).toBeVisible();
      if (await anyway.isVisible()) await this.press(anyway);
      await expect(rolled).toBeVisible();
    }
  }

  playOut() {
    return this.press(this.button("Play out"));
  }

  async meld(names) {
    await this.tap(names);
    await this.press(this.button("Meld"));
  }

  async discard(name) {
    await this.tap([name]);
    await this.press(this.button("Discard"));
  }

  async offer() {
    return (await this.names()).filter((name) => name.endsWith("on offer"));
  }

  /** Plays the engine's moves by touch, up to the Result. */
  async follow(moves) {
    for (const { type, cards, card } of moves) {
      if (type === "roll") await this.roll();
      else if (type === "discard") await this.discard(nameOf(card));
      else if (type === "take") {
        const taken = cards.map((each) => `${nameOf(each)}, on offer`);
        await this.tap((await this.offer()).filter((name) => !taken.includes(name)));
        await this.button("Take").tap();
      } else if (await this.button("Go out").isVisible()) return this.button("Go out").tap();
      else await this.meld(cards.map(nameOf));
    }
  }

  /** Holds every card until Go out is on offer, takes it, and returns the rounds. */
  async finish() {
    while (!(await this.button("Go out").isVisible())) await this.roll();
    const rounds = await this.round();
    await this.press(this.button("Go out"));
    await expect(this.result).toBeVisible();
    return rounds;
  }
}
