import { beforeAll, describe, expect, it } from "vitest";
import { analyse, coach, Game, range, solvePar } from "../../../../src/engine/index.ts";
import { judgeRound } from "../../../../src/engine/rummy/solve/mistakes.ts";
import { roundsOf } from "../../../../src/engine/rummy/solve/rounds.ts";
import { indexesOf } from "../../helpers.ts";
import { card, cards, discard, meld, ROLL } from "../helpers.ts";
import { coachedGames, dealStarting, erratic, hasty, hoarder, record } from "./support.ts";

const deals = (ranks, games) => range(0, games).map((i) => Game.dealOf(ranks, `review ${i}`));
const reviewOf = (deal, player) => analyse(deal, record(deal, player).moves);

describe("analyse", () => {
  it("marks a round in which the player could have gone out", () => {
    const deal = dealStarting("H4 H5 H6 S9 D9 S11 D11 S13 D13", [2, 2]);
    expect(analyse(deal, [ROLL, ROLL])[0]).toMatchObject({
      kind: "missed-out",
      round: 1,
      verdict: "mistake",
      cards: cards("H4 H5 H6"),
    });
  });

  it("marks a last card that was not discarded", () => {
    const deal = dealStarting("H4 H5 H6 H7 H8 H9 H10 H11 S1", [2, 1, 2]);
    const moves = [ROLL, meld("H4 H5 H6 H7 H8 H9 H10 H11"), ROLL, ROLL];
    expect(analyse(deal, moves).find(({ round }) => round === 2).kind).toBe("missed-last-discard");
  });

  it("marks a meld laid too early, but not four of a kind that nothing could join", () => {
    const deal = dealStarting("H2 S2 D13 C13 H13 S13 D5 C7 S9", [2, 2]);
    expect(analyse(deal, [ROLL, meld("H2 S2"), ROLL])).toMatchObject([
      { kind: "early-meld", round: 1, verdict: "mistake", cards: cards("H2 S2") },
    ]);
    const four = analyse(deal, [ROLL, meld("D13 C13 H13 S13"), ROLL]);
    expect(four.map(({ verdict }) => verdict)).not.toContain("mistake");
  });

  describe("on a 1", () => {
    const opening = "H4 S4 H7 S7 D7 D1 C13";
    const firstMoment = (...moves) => analyse(dealStarting(opening, [1, 2]), [ROLL, ...moves])[0];

    it("calls it a mistake to break a pair", () => {
      expect(firstMoment(discard("H4"))).toMatchObject({
        kind: "other-discard",
        verdict: "mistake",
        played: card("H4"),
      });
    });

    it("does not blame a discard as good as the coach's", () => {
      const verdicts = ["D1", "C13"].map((name) => firstMoment(discard(name))?.verdict);
      expect(verdicts).not.toContain("mistake");
    });

    it("marks a discard passed up, but not one that giving up cut short", () => {
      const deal = dealStarting("H9 S9 D9 H2 S2 H5 S5 C9 D2", [2, 1, 2]);
      const moves = [ROLL, meld("H9 S9 D9"), ROLL];
      expect(analyse(deal, moves).map(({ round }) => round)).not.toContain(2);
      expect(analyse(deal, [...moves, ROLL]).find(({ round }) => round === 2)).toMatchObject({
        verdict: "mistake",
        played: undefined,
        advised: card("C9"),
      });
    });

    it("calls a sound choice that the next cards punished bad luck", () => {
      const deal = dealStarting("H4 S4 H7 S7 D7 C7 C13 H13 D4", [1, 2]);
      expect(analyse(deal, [ROLL, discard("C13"), ROLL])).toMatchObject([
        { kind: "punished", round: 1, verdict: "luck", card: card("C13"), outIn: 2 },
      ]);
    });
  });

  it("counts the cards stranded at the last chance, and blames only those that could be laid", () => {
    const deal = dealStarting("D1 C1 H1 D2 C2 H2 D3 C3 H3 S1 S2 S3", [2, 6], 3);
    const early = [ROLL, meld("D1 C1 H1"), meld("D2 C2 H2"), meld("D3 C3"), ROLL];
    const lastChance = (...moves) => analyse(deal, [...early, ...moves]).at(-1);
    expect(lastChance(meld("S1 S2 S3"), ROLL, discard("H3"))).toMatchObject({
      kind: "stranded",
      verdict: "note",
      cards: cards("H3"),
    });
    expect(lastChance(meld("H3 S3"), ROLL)).toMatchObject({ verdict: "mistake", avoidable: 1 });
  });

  it("judges a choice the same, whatever came after it", () => {
    const opening = "H4 S4 H7 S7 D7 C7 C13";
    const [lucky, unlucky] = ["H13 D4", "D1 S10"].map(
      (next) => analyse(dealStarting(`${opening} ${next}`, [1, 2]), [ROLL, discard("H4"), ROLL])[0],
    );
    expect(lucky.verdict).toBe("mistake");
    expect(lucky).toEqual(unlucky);
  });

  it("gives moments in order, each pointing into that round's hand", () => {
    for (const [i, deal] of [...deals(5, 20), ...deals(13, 20), ...deals(40, 2)].entries()) {
      const { moves, views } = record(deal, i % 2 ? hasty : erratic(i));
      const moments = analyse(deal, moves);
      for (const [n, { round, cards: pointed }] of moments.entries()) {
        expect(round).toBeGreaterThan(moments[n - 1]?.round ?? 0);
        const { hand } = views.find((view) => view.round === round);
        expect(indexesOf(hand)).toEqual(expect.arrayContaining(indexesOf(pointed)));
      }
    }
  });

  it("gives every mistake", () => {
    const mistakes = (moments) => moments.filter((moment) => moment?.verdict === "mistake");
    expect(mistakes(reviewOf(Game.dealOf(13, "T3"), hoarder))).toHaveLength(9);
    for (const deal of deals(13, 30)) {
      const { moves, rounds } = record(deal, hasty);
      if (rounds === solvePar(deal.order, deal.dice).rounds) continue;
      const judged = roundsOf(deal, moves).map(judgeRound);
      expect(mistakes(analyse(deal, moves))).toEqual(mistakes(judged));
    }
  });

  it("faults nothing in a game that makes par", () => {
    for (const deal of [Game.dealOf(13, "T3"), ...deals(13, 150), ...deals(5, 50)]) {
      const moments = analyse(deal, solvePar(deal.order, deal.dice).moves);
      expect(moments.filter(({ verdict }) => verdict !== "luck")).toEqual([]);
    }
  });

  it("says where par took foresight", () => {
    expect(reviewOf(Game.dealOf(13, "T216"), coach)).toMatchObject([
      { kind: "par-choice", round: 1, foresight: true, card: card("C2"), cards: cards("C2") },
    ]);
    expect(reviewOf(Game.dealOf(13, "T3"), coach)).toMatchObject([
      { kind: "par-choice", round: 7, foresight: true, left: 1, cards: cards("H5") },
    ]);
  });

  it("does not call it foresight when the coach would have chosen as par did", () => {
    const keeper = (view) => (view.phase === "discard" && view.stockSize > 0 ? ROLL : coach(view));
    const deal = Game.dealOf(13, "K11");
    expect(reviewOf(deal, keeper).find(({ kind }) => kind === "par-choice")).toMatchObject({
      round: 6,
      foresight: false,
      card: card("S5"),
    });
  });

  describe("of the coach's own games", () => {
    let reviews = [];
    beforeAll(() => {
      reviews = coachedGames(150).map(({ deal, moves, rounds }) => ({
        moments: analyse(deal, moves),
        madePar: rounds === solvePar(deal.order, deal.dice).rounds,
      }));
    });

    it("finds only luck and foresight, and some of each", () => {
      const moments = reviews.flatMap((review) => review.moments);
      const kinds = new Set(moments.map(({ kind, verdict }) => `${verdict}: ${kind}`));
      kinds.delete("note: stranded");
      expect([...kinds].sort()).toEqual(["luck: long-wait", "luck: punished", "note: par-choice"]);
    });

    it("leaves no gap to par unexplained", () => {
      const overPar = reviews.filter(({ madePar }) => !madePar);
      expect(overPar.length).toBeGreaterThan(30);
      for (const { moments } of overPar)
        expect(moments.filter((each) => each.foresight || each.verdict === "luck")).not.toEqual([]);
    });
  });

  it("has nothing to say of no moves, and refuses illegal ones", () => {
    const [deal] = deals(13, 1);
    expect(analyse(deal, [])).toEqual([]);
    expect(() => analyse(deal, [discard("H1")])).toThrow(RangeError);
  });
});
