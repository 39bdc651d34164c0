import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  coach,
  FORESIGHT_LADDER,
  foresightOf,
  Game,
  isForesightPuzzle,
  range,
  solveFrom,
  solvePar,
} from "../../../../src/engine/index.ts";
import { simplePlayer } from "../../../../src/engine/rummy/market/simple.ts";
import { loadedDeal } from "../solve/support.ts";
import { fewestRounds } from "./exhaustive.ts";
import { after, MARKET, recordMarket, wayward } from "./support.ts";

const parOf = ({ order, dice }) => solvePar(order, dice, MARKET);
const SLOW = { timeout: 60_000 };
/** Small decks come round again, and loaded dice make the 1s matter. */
const small = range(0, 150).map((i) => loadedDeal(3 + (i % 6), `${i}`, 20 * (i % 5)));
const full = range(0, 15).map((i) => Game.dealOf(13, `${i}`));

test("par agrees with an exhaustive search, and its line holds until the last draw", SLOW, () => {
  for (const deal of [...small, ...full]) {
    const { rounds, moves } = parOf(deal);
    expect(rounds).toBe(fewestRounds(deal));
    expect(after(deal, moves).view()).toMatchObject({ phase: "over", round: rounds });
    expect(moves.map(({ type }) => type).join()).not.toMatch(/meld.*take/);
  }
});

test("dice too few for par, or ranks too many, are out of range", () => {
  const { order, dice } = full[0];
  const { rounds } = parOf(full[0]);
  expect(parOf({ order, dice: dice.slice(0, rounds) }).rounds).toBe(rounds);
  expect(() => parOf({ order, dice: dice.slice(0, rounds - 1) })).toThrow("dice must last");
  expect(() => parOf(Game.dealOf(14, "A"))).toThrow("from 3 to 13, not 14");
});

test("from anywhere on a par line, solveFrom makes par and no better", SLOW, () => {
  for (const deal of [...small.slice(0, 30), ...full.slice(0, 5)]) {
    const { rounds, moves } = parOf(deal);
    for (const i of range(0, moves.length + 1)) {
      const start = moves.slice(0, i);
      expect(after(deal, [...start, ...solveFrom(deal, start, rounds)]).isOver()).toBe(true);
      expect(solveFrom(deal, start, rounds - 1)).toBeUndefined();
    }
  }
});

test("from anywhere in a careless game, solveFrom ends it no later than the player", SLOW, () => {
  for (const [seed, deal] of small.slice(0, 40).entries()) {
    const { rounds, moves } = recordMarket(deal, wayward(coach, seed, 70));
    for (const i of moves.keys()) {
      const start = moves.slice(0, i);
      const { phase, round } = after(deal, [...start, ...solveFrom(deal, start, rounds)]).view();
      expect([phase, round <= rounds]).toEqual(["over", true]);
    }
  }
});

test("Foresight shows the rounds that any play meets, and picks puzzles by its rule", SLOW, () => {
  const verdicts = full.map((deal, i) => {
    const { par, rounds } = foresightOf(`${i}`);
    const played = recordMarket(deal, simplePlayer);
    const rolled = played.views.filter((_, at) => played.moves[at - 1]?.type === "roll");
    expect(rounds).toEqual(rolled.slice(0, par).map(({ die, offer }) => ({ die, offer })));
    expect(isForesightPuzzle(`${i}`)).toBe(par >= 3 && par <= 5 && played.rounds > par);
    return isForesightPuzzle(`${i}`);
  });
  expect(new Set(verdicts).size).toBe(2);
});

test(
  "the ladder is 60 puzzles, and stays as it is, since players' progress names them",
  SLOW,
  () => {
    expect(new Set(FORESIGHT_LADDER).size).toBe(60);
    for (const seed of FORESIGHT_LADDER) expect(seed).toMatch(/^[2-9A-HJ-NP-Z]{6}$/);
    expect(FORESIGHT_LADDER.filter((seed) => !isForesightPuzzle(seed))).toEqual([]);
    const openingRounds = FORESIGHT_LADDER.slice(0, 5).flatMap((seed) => foresightOf(seed).rounds);
    expect(openingRounds.map(({ die }) => die)).not.toContain(1);
    const rungs = FORESIGHT_LADDER.map((seed) => `${seed}:${foresightOf(seed).par}`).join();
    expect(createHash("sha256").update(rungs).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
      `"d01a3479fc5cc583"`,
    );
  },
);
