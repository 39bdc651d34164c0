import { describe, expect, it } from "vitest";
import { differences, SET_MODE_NAMES, setCardAt } from "../../../src/engine/index.ts";
import { SET } from "../../../src/play/set/description.ts";
import { easiestFirst, guidanceFor } from "../../../src/play/set/guide.ts";
import { hintedCards, takeHint } from "../../../src/play/set/hints.ts";
import { showOne } from "../../../src/play/set/show-one.ts";
import { guideSays } from "../../../src/ui/words/set-guide.ts";
import { aMiss, tableOf, viewOf } from "../support/games.ts";
import { startSet, takeFirst, tap, truePicks } from "../support/set.ts";

const indexesOf = (cards) => cards.map((card) => card.getCardIndex());

function guidedAfter(finds) {
  const session = startSet("classic", SET.guided.seed);
  for (let i = 0; i < finds; i++) tap(session, indexesOf(easiestFirst(viewOf(session))[0]));
  return session;
}

describe("the guided deal", () => {
  it("begins with 1, 2, 3 of one card, among a few to choose from", () => {
    const view = viewOf(guidedAfter(0));
    const { given, dimmed } = guidanceFor(view);
    const [pick] = easiestFirst(view);
    expect(differences(pick)).toEqual(["count"]);
    expect(given.map((card) => setCardAt(card).count)).toEqual([1, 2]);
    expect(pick.filter((card) => dimmed.includes(card))).toEqual([]);
    expect(12 - dimmed.length - given.length).toBeGreaterThanOrEqual(2);
    expect(dimmed.length).toBeGreaterThanOrEqual(5);
  });

  it("then gives a pair that differs more, and then a table rich in sets", () => {
    const view = viewOf(guidedAfter(1));
    const { given, dimmed } = guidanceFor(view);
    expect([differences(given.map(setCardAt)).length, dimmed]).toEqual([2, []]);
    const alone = viewOf(guidedAfter(2));
    expect(guidanceFor(alone)).toBeUndefined();
    expect(alone.picks.length).toBeGreaterThanOrEqual(5);
  });

  it("says of each pair whether its third card is there", () => {
    const session = guidedAfter(2);
    const [view, table] = [viewOf(session), tableOf(session)];
    for (const pair of table.flatMap((a, i) => table.slice(i + 1).map((b) => [a, b]))) {
      const isThere = truePicks(view).some((pick) => pair.every((card) => pick.includes(card)));
      expect(guideSays(view, pair).note.includes("isn’t here")).toBe(!isThere);
    }
  });

  it.each([0, 1])("shows the set of the given pair, after %i finds", (finds) => {
    const session = guidedAfter(finds);
    showOne(session);
    const view = viewOf(session);
    expect(indexesOf(hintedCards(view.hint))).toEqual(
      expect.arrayContaining(guidanceFor(view).given),
    );
  });
});

describe("Show me one", () => {
  it.each(SET_MODE_NAMES)("shows a whole pick of %s, from any step of a hint", (mode) => {
    for (const steps of [0, 1, 3]) {
      const session = startSet(mode);
      for (let step = 0; step < steps; step++) takeHint(session);
      showOne(session);
      tap(session, indexesOf(hintedCards(viewOf(session).hint)));
      session.play({ type: "giveUp" });
      expect(session.state.value.result).toMatchObject({ assisted: true, tally: { sets: 1 } });
    }
  });

  it("counts the misses since the last find", () => {
    const session = startSet("classic");
    const miss = () => session.play({ type: "miss", cards: aMiss(session) });
    miss();
    takeFirst(session);
    miss();
    miss();
    expect(viewOf(session)).toMatchObject({ misses: 3, missesInARow: 2 });
  });
});
