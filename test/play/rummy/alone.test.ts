import { describe, expect, it } from "vitest";
import { Card, kindsIn } from "../../../src/engine/index.ts";
import { aloneIn, effectOfLaying, rescuersOf } from "../../../src/play/rummy/alone.ts";
import { meldMove } from "../../../src/play/rummy/selection.ts";
import { cardsOf } from "../../../src/ui/lessons/market-steps.ts";
import { selectionStatus } from "../../../src/ui/words/rummy.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { logOf, rummyWhere, stateOf, viewOf } from "../support/games.ts";

const hand = cardsOf("1d 1c 2c 3c 5h 7h 9s 9d");
const view = { ranks: 9, hand, gone: cardsOf("7s"), phase: "meld" };

it("finds the cards that are alone in their rank", () => {
  expect(aloneIn(hand)).toEqual(cardsOf("2c 3c 5h 7h"));
});

it("rescues a lone card by its rank or by a run, but not by a card that is gone", () => {
  expect(rescuersOf(view, new Card(Card.HEART, 7))).toEqual(cardsOf("7d 7c 6h"));
  expect(rescuersOf(view, new Card(Card.SPADE, 9))).toEqual([]);
});

it("says which lone cards a run takes care of, and which it leaves alone", () => {
  const run = cardsOf("1c 2c 3c");
  expect(effectOfLaying(hand, run)).toEqual({ saved: [2, 3], stranded: [1] });
  expect(selectionStatus(view, run)).toBe("A run of 3: takes care of 2 and 3, leaves 1 alone");
  expect(selectionStatus(view, cardsOf("1d 1c 9s 9d"))).toBe("2 melds");
});

describe("several melds at once", () => {
  it("are laid in one move, and taken back together", () => {
    const session = rummyWhere(
      (each) => each.canLayKinds && each.alone > 0 && kindsIn(each.hand).length > 1,
    );
    const [before, moves] = [viewOf(session), logOf(session).length];
    const pairs = kindsIn(before.hand).slice(0, 2);
    expect(session.play(meldMove(indexesOf(pairs.flat())))).toBeUndefined();
    expect([viewOf(session).melds.length, logOf(session).length]).toEqual([2, moves + 1]);
    session.undo();
    expect(viewOf(session)).toEqual(before);
  });

  it("are all refused if one card fits none", () => {
    const session = rummyWhere((each) => each.canLayKinds && each.unmelded > 0);
    const before = stateOf(session);
    expect(session.play({ type: "melds", cards: indexesOf(before.view.hand) })).toBe(
      "mixed-ranks-and-suits",
    );
    expect(session.log.match.view()).toEqual(before.view);
  });
});
