import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Player } from "./player.ts";
import { dialog } from "./screen.ts";

/** Roll ignores a second tap for 300 ms. */
const ROLL_GUARD_MS = 320;

export class RummyPlayer extends Player {
  constructor(page) {
    super(page, "Hand");
    this.die = page.getByRole("img", { name: /^The die / });
    this.lastChance = dialog(page, "Last chance to meld");
    this.lastRoll = -Infinity;
  }

  open(ranks, seed) {
    return this.visit(`#/rummy?ranks=${ranks}&deal=${seed}`);
  }

  /** Taps cards, scrolling to them where the hand is longer than the screen. */
  async tap(names) {
    for (const name of names) await this.card(name).tap();
  }

  async round() {
    return Number.parseInt(await this.reading("round").textContent(), 10);
  }

  /** The cards that are marked as just drawn. */
  justDrawn() {
    return this.cards.evaluateAll((cards) =>
      cards.filter((card) => card.ariaDescription === "just drawn").map((card) => card.ariaLabel),
    );
  }

  async roll(times = 1) {
    const before = await this.round();
    for (let round = before + 1; round <= before + times; round++) {
      await this.tapAfterGuard("Roll");
      await expect(this.reading("round")).toHaveText(`${round} round`);
    }
  }

  playOut() {
    return this.tapAfterGuard("Play out");
  }

  async tapAfterGuard(name) {
    await sleep(Math.max(0, this.lastRoll + ROLL_GUARD_MS - performance.now()));
    await this.button(name).tap();
    this.lastRoll = performance.now();
  }

  async meld(names) {
    await this.tap(names);
    await this.button("Meld").tap();
  }

  async discard(name) {
    await this.tap([name]);
    await this.button("Discard").tap();
  }

  /** Holds every card until Go out is on offer, takes it, and returns the rounds. */
  async finish() {
    while (!(await this.button("Go out").isVisible())) await this.roll();
    const rounds = await this.round();
    await this.button("Go out").tap();
    await expect(this.result).toBeVisible();
    return rounds;
  }
}
