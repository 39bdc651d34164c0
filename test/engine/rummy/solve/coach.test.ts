import { describe, expect, it } from "vitest";
import { advise, coach, Deck, Game, range, solvePar } from "../../../../src/engine/index.ts";
import { moveFor } from "../../../../src/engine/rummy/solve/advice.ts";
import { expectedRounds } from "../../../../src/engine/rummy/solve/outlook.ts";
import { positionOf } from "../../../../src/engine/rummy/solve/position.ts";
import { expectOutOfRange } from "../../helpers.ts";
import { card, cards, discard, meld, namesOf, pile, ROLL } from "../helpers.ts";
import { baseline } from "./baseline.ts";
import { coachedGames, erratic, hasty, mean, pairedGain, record, viewOf } from "./support.ts";

/** A view in which every card outside the hand is gone. */
function withEmptyStock(phase, hand) {
  const gone = new Deck(13);
  gone.removeAll(pile(hand));
  return { ...viewOf(phase, hand), gone: [...gone] };
}

describe("the coach's advice", () => {
  it("goes out when it can, and points at the runs", () => {
    const view = viewOf("meld", "S9 H4 H5 H6 D9");
    expect(advise(view)).toMatchObject({ kind: "go-out", cards: cards("H4 H5 H6") });
    expect(coach(view)).toEqual(meld("H4 H5 H6"));
  });

  it("holds its melds while a card is left over", () => {
    const view = viewOf("meld", "H2 S2 H5 S5 H7 S7 H9 S9 D12");
    expect(advise(view)).toEqual({ kind: "hold", canMeld: true, cards: cards("D12") });
    expect(coach(view)).toEqual(ROLL);
  });

  it("lays all but one card when holding has nothing to gain", () => {
    const view = viewOf("meld", "H2 S2 D2 C2 H9", "S9 D9 C9");
    expect(advise(view)).toMatchObject({ kind: "lay-all-but-one", last: card("H9") });
  });

  it("lays what it can at the last chance, then plays out", () => {
    expect(coach(withEmptyStock("meld", "H2 S2 H9 D12"))).toEqual(meld("H2 S2"));
    expect(advise(withEmptyStock("meld", "H9 D12"))).toMatchObject({ kind: "play-out", rounds: 2 });
    expect(coach(withEmptyStock("discard", "H2 S2"))).toEqual(discard("H2"));
  });

  it("discards its last card", () => {
    expect(coach(viewOf("discard", "H9"))).toEqual(discard("H9"));
  });

  it("discards a card whose rank is gone, and says so", () => {
    expect(advise(viewOf("discard", "H2 S2 D5 H9 C12", "S9 D9 C9"))).toMatchObject({
      kind: "discard",
      cards: cards("H9"),
      othersHeld: 0,
      othersUnseen: 0,
    });
  });

  it("keeps a hand that melds, and a lone card that a long game will match", () => {
    expect(advise(viewOf("discard", "H2 S2 H7 S7 D7"))).toMatchObject({ kind: "keep", cards: [] });
    const opening = viewOf("discard", "H2 S20 D35 H49 C62 S77 D90", "", 99);
    expect(advise(opening)).toMatchObject({ kind: "keep", closest: { othersUnseen: 3 } });
  });

  it("depends on the four fields of the view, and not on the order of the cards", () => {
    for (const i of range(0, 20)) {
      for (const view of record(Game.dealOf(13, `order ${i}`), erratic(i)).views) {
        const { ranks, hand, gone, phase } = view;
        const reversed = { ranks, hand: hand.toReversed(), gone: gone.toReversed(), phase };
        expect(advise(reversed), namesOf(hand)).toEqual(advise(view));
      }
    }
  });

  it("refuses a view that no game could give", () => {
    expectOutOfRange(() => coach(viewOf("meld", "H2", "", 2)), 2, "3 to 99");
    expectOutOfRange(() => coach(viewOf("meld", "H14")), 14, "1 to 13");
    expect(() => coach(viewOf("meld", "H2", "H2"))).toThrow(RangeError);
  });
});

describe("the coach's play", () => {
  it.each([3, 5, 26, 99])("is legal, and never beats par, at %i ranks", (ranks) => {
    for (const i of range(0, Math.ceil(99 / ranks))) {
      const deal = Game.dealOf(ranks, `legal ${i}`);
      const { rounds } = solvePar(deal.order, deal.dice);
      expect(Game.fromDeal(deal).play(coach)).toBeGreaterThanOrEqual(rounds);
    }
  });

  it("takes over a spoilt game at any point, with a sound estimate", () => {
    for (const i of range(0, 80)) {
      const spoiler = erratic(i);
      new Game(3 + (i % 11), `spoilt ${i}`).play((view) => {
        expect(expectedRounds(positionOf(view))).toBeGreaterThanOrEqual(1);
        return view.round <= i % 13 ? spoiler(view) : coach(view);
      });
    }
  });

  it("keeps to one plan for a round", () => {
    const plans = (seed, hastyRounds) => {
      const said = [];
      new Game(13, seed).play((view) => {
        if (view.round <= hastyRounds) return view.phase === "meld" ? hasty(view) : coach(view);
        const advice = advise(view);
        said[view.round] = new Set(said[view.round]).add(advice.kind);
        return moveFor(advice);
      });
      return said.flatMap((kinds) => [...kinds].join(", "));
    };
    const all = [...plans("U295", 3), ...range(0, 300).flatMap((i) => plans(`plan ${i}`, i % 9))];
    const laying = all.filter((plan) => plan.includes("lay-all-but-one"));
    expect(new Set(laying)).toEqual(new Set(["lay-all-but-one, roll"]));
  });

  it("beats the baseline at 13 ranks, in about as many rounds as it expects", () => {
    const games = coachedGames(600);
    const rounds = games.map((game) => game.rounds);
    const { gain, error } = pairedGain(
      rounds,
      games.map(({ deal }) => Game.fromDeal(deal).play(baseline)),
    );
    expect(gain).toBeGreaterThan(2 * error);

    const expected = mean(games.map(({ views }) => expectedRounds(positionOf(views[0]))));
    expect(Math.abs(expected - mean(rounds))).toBeLessThan(1);
  });
});
