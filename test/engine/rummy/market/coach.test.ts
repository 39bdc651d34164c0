import { describe, expect, test } from "vitest";
import {
  advise,
  analyse,
  bestMelds,
  coach,
  Game,
  range,
  solveFrom,
  solvePar,
} from "../../../../src/engine/index.ts";
import { takesOf } from "../../../../src/engine/rummy/market/takes.ts";
import { cards, discard, meld, ROLL } from "../helpers.ts";
import { dealStarting } from "../solve/support.ts";
import { after, MARKET, recordMarket, take, wayward } from "./support.ts";

const SLOW = { timeout: 60_000 };
const HAND = "D1 C1 D5 C5 D9 C9 H12";
const deals = range(0, 25).map((i) => Game.dealOf(13, `${i}`));
const offering = (offer, ...dice) =>
  dealStarting(`${HAND} ${offer}`, [...dice, ...Array(20).fill(6)]);
const viewOf = (hand, offer, toTake, under = "") => ({
  market: true,
  ranks: 13,
  phase: "take",
  hand: cards(hand),
  gone: [],
  offer: cards(offer),
  toTake,
  under: cards(under),
});

describe("the coach", () => {
  test("takes a run that goes out", () => {
    expect(advise(viewOf(HAND, "S3 H11 S7 H13", 2))).toEqual({
      kind: "take",
      cards: cards("H11 H13"),
      goesOut: true,
      left: [],
    });
  });

  test("avoids a lone card whose partners lie under the deck", () => {
    const taken = (under) => advise(viewOf(HAND, "S3 S7 S12 H3", 2, under)).cards;
    expect(taken("D7 C7 H7")).not.toContainEqual(cards("S7")[0]);
    expect(taken("D3 C3")).not.toEqual(taken("D7 C7 H7"));
  });

  test("goes out whenever a take can, whatever the order of the hand", SLOW, () => {
    const views = deals.flatMap((deal) => recordMarket(deal, coach).views);
    for (const view of views.filter(({ phase }) => phase === "take")) {
      const { hand, offer, toTake } = view;
      const leftBy = (some) => bestMelds([...hand, ...some]).left;
      const advice = advise(view);
      expect(advice.goesOut).toBe(takesOf(offer, toTake).some((some) => leftBy(some).length === 0));
      expect(advice.left).toEqual(leftBy(advice.cards));
      expect(advise({ ...view, hand: hand.toReversed() })).toEqual(advice);
    }
  });

  test("refuses a view that no game could show", () => {
    expect(() => advise(viewOf(HAND, "D1 S3 S4 S5", 2))).toThrow("twice");
    expect(() => advise(viewOf(HAND, "S3 S4 S5", 4))).toThrow("toTake");
    expect(() => advise({ ...viewOf(HAND, "S3 S4 S5", 2), under: null })).toThrow(RangeError);
  });
});

describe("the review", () => {
  test("names a take that missed going out", () => {
    expect(analyse(offering("S3 H11 S7 H13", 2), [ROLL, take("S3 S7")], MARKET)).toMatchObject([
      {
        kind: "other-take",
        round: 1,
        verdict: "mistake",
        missedOut: true,
        cards: cards("H11 H13"),
        played: cards("S3 S7"),
      },
    ]);
  });

  test("names a take that was clearly worse", () => {
    const deal = offering("S3 S7 C11 S12 H1", 3);
    expect(analyse(deal, [ROLL, take("S3 S7 C11")], MARKET)).toMatchObject([
      { kind: "other-take", missedOut: false },
    ]);
    expect(analyse(deal, [ROLL, coach(after(deal, [ROLL]).view())], MARKET)).toEqual([]);
  });

  test("names a hand that melded and was not laid", () => {
    const moves = [ROLL, take("H11 H13"), meld("D1 C1"), ROLL];
    expect(analyse(offering("S3 H11 S7 H13", 2), moves, MARKET)).toMatchObject([
      { kind: "missed-out", round: 1 },
    ]);
  });

  test("names cards stranded needlessly, and a last card kept", () => {
    const deal = dealStarting("D1 C1 H1 S1 D2 C2 H2 S2", [1, 6], 3);
    const lastCard = [ROLL, take("S2 D3"), meld("D1 C1 H1 S1"), meld("D2 C2 H2 S2"), ROLL];
    const kept = analyse({ ...deal, dice: [2, 1] }, lastCard, MARKET).at(-1);
    expect(kept).toMatchObject({ kind: "missed-last-discard", round: 2 });

    const spoilt = [
      ROLL,
      take("D3 C3"),
      meld("D2 C2 H2"),
      meld("D1 C1 H1 S1"),
      ROLL,
      ROLL,
      discard("S2"),
    ];
    const stranded = analyse({ ...deal, dice: [2, 6] }, spoilt, MARKET).at(-1);
    expect(stranded).toMatchObject({ kind: "stranded", round: 2, avoidable: 4 });
  });

  test("scolds neither a par game nor the coach", SLOW, () => {
    for (const deal of deals) {
      expect(analyse(deal, solvePar(deal.order, deal.dice, MARKET).moves, MARKET)).toEqual([]);
      const moments = analyse(deal, recordMarket(deal, coach).moves, MARKET);
      expect(moments.filter(({ verdict }) => verdict === "mistake")).toEqual([]);
    }
  });

  test("says where the coach's own game lost par, which took foresight", SLOW, () => {
    const kinds = new Set();
    for (const deal of deals) {
      const { moves } = recordMarket(deal, coach);
      const par = solvePar(deal.order, deal.dice, MARKET).rounds;
      const moments = analyse(deal, moves, MARKET);
      if (after(deal, moves).view().round === par) continue;
      expect(moments).toMatchObject([{ verdict: "note", foresight: true }]);
      const [{ kind, round, cards }] = moments;
      kinds.add(kind);
      if (kind !== "par-take") continue;
      const rolled = moves.flatMap(({ type }, i) => (type === "roll" ? [i] : []))[round - 1];
      const instead = [...moves.slice(0, rolled + 1), { type: "take", cards }];
      expect(solveFrom(deal, instead, par)).toBeDefined();
      expect(solveFrom(deal, moves.slice(0, rolled + 2), par)).toBeUndefined();
    }
    expect([...kinds].sort()).toEqual(["par-choice", "par-take"]);
  });

  test("gives careless games at most one moment a round, in order", SLOW, () => {
    const reviews = deals.map((deal, i) =>
      analyse(deal, recordMarket(deal, wayward(coach, i, 60)).moves, MARKET),
    );
    for (const rounds of reviews.map((moments) => moments.map(({ round }) => round))) {
      expect(rounds).toEqual([...new Set(rounds)].sort((a, b) => a - b));
    }
    expect(reviews.flat().length).toBeGreaterThan(deals.length);
  });
});
