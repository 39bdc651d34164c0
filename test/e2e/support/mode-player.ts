import { expect } from "@playwright/test";
import { choices, pickSizeOf, picksIn } from "../../engine/set/oracle.ts";
import { test as base } from "./fixtures.ts";
import { setMoves } from "./saves.ts";
import { SetPlayer } from "./set-player.ts";

const VALUES = [
  ["1", "2", "3"],
  ["diamond", "oval", "squiggle"],
  ["red", "green", "purple"],
  ["solid", "striped", "open"],
];

/** The index of a card with a name such as "2 red open ovals, dashed frame". */
export function indexOf(name) {
  const [face, frame] = name.split(", ");
  const plain = placeAmong(VALUES, face);
  return plain + 81 * (1 + ["no frame", "solid frame", "dashed frame"].indexOf(frame));
}

function quadIndexOf(name) {
  return (
    324 +
    placeAmong(
      ["4", "hexagon", "orange"].map((fourth, f) => [...VALUES[f], fourth]),
      name,
    )
  );
}

function placeAmong(features, name) {
  const placeIn = (values) => values.findIndex((value) => name.includes(value));
  return features.reduce((index, values) => values.length * index + placeIn(values), 0);
}

/** Plays any mode of Set by brute force, and remembers the indexes of what it has found. */
export class ModePlayer extends SetPlayer {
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

  async resume(mode, seed, moves) {
    await super.resume(mode, seed, moves);
    this.remember(seed, moves);
  }

  /** Learns what was found in the stored game that is open. */
  remember(seed, moves) {
    const played = setMoves(this.mode, seed).slice(0, moves);
    this.found = played.filter(({ type }) => type === "pick").map(({ cards }) => cards);
  }

  /** Every valid pick, as names. */
  async picks(table) {
    const names = (table ?? (await this.look())).map((card) => card.name);
    const indexes = names.map(this.mode === "quad" ? quadIndexOf : indexOf);
    const nameOf = (index) => names[indexes.indexOf(index)];
    return picksIn(this.mode, indexes, this.found).map((pick) => pick.map(nameOf));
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
    this.found.push(pick.map(indexOf));
    const found = this.reading(this.mode === "quad" ? "quad" : "set");
    await expect(found).toHaveText(new RegExp(`^${this.found.length} `));
  }

  async pickWrongly() {
    const picks = (await this.picks()).map(String);
    const size = pickSizeOf(this.mode);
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
