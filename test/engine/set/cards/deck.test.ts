import { expect, test } from "vitest";
import { range, SetDeck, seededRandom } from "../../../../src/engine/index.ts";
import { indexesOf, sorted } from "../../helpers.ts";
import { seededDeck } from "../helpers.ts";

const deal = (deck, count) => indexesOf(range(0, count).map(() => deck.nextCard()));

test("unshuffled, it deals indexes 0 to 80", () => {
  const deck = new SetDeck(false);
  for (const i of range(0, 81)) {
    expect(deck.hasNextCard()).toBe(true);
    expect(deck.getCardsLeft()).toBe(81 - i);
    expect(deck.nextCard().getCardIndex()).toBe(i);
  }
  expect(deck.hasNextCard()).toBe(false);
});

test("an empty deck throws, and stays empty", () => {
  const deck = new SetDeck(false);
  deal(deck, 81);
  expect(() => deck.nextCard()).toThrow("empty");
  expect(deck.getCardsLeft()).toBe(0);
});

test("by default it is shuffled, and deals 81 distinct cards", () => {
  const dealt = deal(new SetDeck(), 81);
  expect(dealt).not.toEqual(range(0, 81));
  expect(sorted(dealt)).toEqual(range(0, 81));
});

test("two shuffled decks agree in more than 3 places about 1.9% of the time", () => {
  const alike = range(0, 2000).filter((i) => {
    const [one, other] = [`A${i}`, `B${i}`].map((seed) => indexesOf(seededDeck(seed)));
    return one.filter((card, place) => card === other[place]).length > 3;
  });
  // 38 are expected, with a standard deviation of 6.
  expect(alike.length).toBeGreaterThan(20);
  expect(alike.length).toBeLessThan(56);
});

test("shuffle permutes only the cards not yet dealt", () => {
  const deck = new SetDeck(false);
  deal(deck, 10);
  deck.shuffle(seededRandom("REST"));
  expect(indexesOf(deck).slice(0, 10)).toEqual(range(0, 10));
  const rest = deal(deck, deck.getCardsLeft());
  expect(rest).not.toEqual(range(10, 81));
  expect(sorted(rest)).toEqual(range(10, 81));
});

test("iterating gives every card in order, dealt or not, and deals none", () => {
  const order = deal(seededDeck("WALK"), 81);
  const deck = seededDeck("WALK");
  deal(deck, 5);
  expect(indexesOf(deck)).toEqual(order);
  expect(indexesOf(deck.iterator())).toEqual(order);
  expect(deck.getCardsLeft()).toBe(76);
});
