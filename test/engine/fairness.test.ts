import { describe, expect, test } from "vitest";
import { Deck, Die, Game, range, SetDeck, seededRandom } from "../../src/engine/index.ts";
import { indexesOf } from "./helpers.ts";

/** By number of outcomes: the chi-square that a fair source exceeds once in 1,000 trials. */
const THRESHOLD = { 3: 13.82, 6: 20.52, 12: 31.26, 24: 49.73, 36: 66.62, 81: 124.84 };
const SAMPLES = 6000;

/** Expects `sample(0)`, `sample(1)`, … to fall evenly on exactly that many outcomes. */
function expectUniform(outcomes, sample) {
  const counts = new Map();
  for (const i of range(0, SAMPLES)) {
    const outcome = String(sample(i));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  const even = SAMPLES / outcomes;
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - even) ** 2 / even, 0);
  expect(counts.size).toBe(outcomes);
  expect(chiSquare).toBeLessThan(THRESHOLD[outcomes]);
}

function shuffledFour(random) {
  const deck = new Deck(1);
  deck.shuffle(random);
  return indexesOf(deck);
}

describe("along one stream", () => {
  test("the die shows each face equally often", () => {
    const die = new Die(seededRandom("FACES"));
    expectUniform(6, () => die.roll());
  });

  test("a roll says nothing about the next", () => {
    const die = new Die(seededRandom("PAIRS"));
    expectUniform(36, () => [die.roll(), die.roll()]);
  });

  test("four cards fall in each of their 24 orders equally often", () => {
    const random = seededRandom("ORDERS");
    expectUniform(24, () => shuffledFour(random));
  });

  test("the last four Set cards fall in each of their 24 orders equally often", () => {
    const random = seededRandom("REST");
    const deck = new SetDeck(false);
    while (deck.getCardsLeft() > 4) deck.nextCard();
    expectUniform(24, () => {
      deck.shuffle(random);
      return indexesOf(deck).slice(-4);
    });
  });

  test("a bound that does not divide 2^32 favours no third of its range", () => {
    const random = seededRandom("THIRDS");
    expectUniform(3, () => Math.floor(random(3 * 2 ** 30) / 2 ** 30));
  });
});

describe.each([
  ["counting", (i) => String(i)],
  ["code-like", (i) => i.toString(36).toUpperCase().padStart(6, "A")],
  ["daily", (i) => new Date(Date.UTC(2025, 0, 1 + i)).toISOString().slice(0, 10)],
])("across consecutive %s seeds", (_, seedOf) => {
  const randomOf = (i) => seededRandom(seedOf(i));

  test("the first face of one seed says nothing about that of the next", () => {
    expectUniform(36, (i) => [2 * i, 2 * i + 1].map((n) => new Die(randomOf(n)).getValue()));
  });

  test("four cards fall in each of their 24 orders equally often", () => {
    expectUniform(24, (i) => shuffledFour(randomOf(i)));
  });

  test("each Set card is dealt first equally often", () => {
    expectUniform(81, (i) => new SetDeck(true, randomOf(i)).nextCard().getCardIndex());
  });

  test("each Rummy card is dealt first equally often", () => {
    expectUniform(12, (i) => Game.dealOf(3, seedOf(i)).order[0]);
  });

  test("a Rummy deal's cards say nothing about its first roll", () => {
    expectUniform(24, (i) => {
      const { order, dice } = Game.dealOf(3, seedOf(i));
      return [order[0].getSuit(), dice[0]];
    });
  });
});
