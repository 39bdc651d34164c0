import { Card, Deck } from "../../../src/engine/index.ts";

const SUIT_LETTERS = "DCHS";

/** "H7" is the seven of hearts. */
export const card = (name) => new Card(SUIT_LETTERS.indexOf(name[0]), Number(name.slice(1)));
export const cards = (names) => names.split(" ").filter(Boolean).map(card);
export const pile = (names) => Deck.of(cards(names));
export const namesOf = (some) => [...some].map((c) => SUIT_LETTERS[c.suit] + c.rank).join(" ");

export const ROLL = { type: "roll" };
export const discard = (name) => ({ type: "discard", card: card(name) });
export const meld = (names) => ({ type: "meld", cards: cards(names) });

/** The definition of a meld, sharing no code with the engine. */
export function isMeld(some) {
  const ordered = some.toSorted((a, b) => a.rank - b.rank || a.suit - b.suit);
  const eachStep = (holds) => ordered.slice(1).every((next, i) => holds(ordered[i], next));
  const kind = some.length >= 2 && eachStep((a, b) => b.rank === a.rank && b.suit !== a.suit);
  const run = some.length >= 3 && eachStep((a, b) => b.rank === a.rank + 1 && b.suit === a.suit);
  return kind || run;
}
