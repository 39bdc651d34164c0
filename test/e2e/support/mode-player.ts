import { expect } from "@playwright/test";
import { choices, picksIn } from "../../engine/set/oracle.ts";
import { test as base } from "./fixtures.ts";
import { SetPlayer } from "./set-player.ts";

const VALUES = [
  ["1", "2", "3"],
  ["diamond", "oval", "squiggle"],
  ["red", "green", "purple"],
  ["solid", "striped", "open"],
];

/** The index of a card with a name such as "2 red open ovals". */
export function indexOf(name) {
  const placeIn = (values) => values.findIndex((value) => name.includes(value));
  return VALUES.reduce((index, values) => 3 * index + placeIn(values), 0);
}

/** Plays any mode of Set by brute force, and remembers what it has found. */
class ModePlayer extends SetPlayer {
  constructor(page) {
    super(page);
    this.lastSet = page.getByRole("group", { name: "Last set" }).getByRole("button");
    this.cards = this.cards.or(this.lastSet);
  }

  open(mode, seed) {
    this.mode = mode;
    this.found = [];
    return super.open(mode, seed);
  }

  /** Every valid pick, as names. */
  async picks(table) {
    const names = (table ?? (await this.look())).map((card) => card.name);
    const nameOf = (index) => names.find((name) => indexOf(name) === index);
    const found = this.found.map((pick) => pick.map(indexOf));
    return picksIn(this.mode, names.map(indexOf), found).map((pick) => pick.map(nameOf));
  }

  /** Takes the first valid pick and returns it, or undefined if there is none. */
  async takeSet() {
    const table = await this.look();
    const [pick] = await this.picks(table);
    if (!pick) return undefined;
    await this.tap(pick, table);
    await this.expectFound(pick);
    return pick;
  }

  async expectFound(pick) {
    this.found.push(pick);
    await expect(this.reading("set")).toHaveText(new RegExp(`^${this.found.length} `));
  }

  async pickWrongly() {
    const picks = (await this.picks()).map(String);
    const size = this.mode === "ultra" ? 4 : 3;
    const [wrong] = choices(await this.names(), size, (cards) => !picks.includes(String(cards)));
    await this.tap(wrong);
    return wrong;
  }
}

/** `test`, with a `set` that knows every mode. */
export const test = base.extend({ set: ({ page }, use) => use(new ModePlayer(page)) });

/** The names of the cards that a hint or a review points out, in alphabetical order. */
export function pointedOut(player) {
  return player.cards.evaluateAll((cards) =>
    cards
      .filter((card) => card.ariaDescription === "pointed out")
      .map((card) => card.ariaLabel)
      .sort(),
  );
}
