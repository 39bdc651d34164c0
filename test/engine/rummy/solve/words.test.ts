import { describe, expect, it } from "vitest";
import { advise, analyse, coach, Game, range } from "../../../../src/engine/index.ts";
import { describeMoment, nudge, reason } from "../../../../src/ui/words/coach.ts";
import { erratic, hasty, record, viewOf } from "./support.ts";

const games = [...range(0, 39).map((i) => 3 + (i % 13)), 30, 30, 30].map((ranks, i) => {
  const deal = Game.dealOf(ranks, `words ${i}`);
  return { deal, ...record(deal, [coach, hasty, erratic(i)][i % 3]) };
});

function expectSentence(text, longest) {
  expect(text).toMatch(/^[A-Z\d].*\.$/);
  expect(text).not.toMatch(/undefined|NaN|\b1 (cards|rounds|runs)/);
  expect(text.length, text).toBeLessThanOrEqual(longest);
}

describe("the coach's words", () => {
  it("give a reason that can be learnt from", () => {
    expect(reason(advise(viewOf("discard", "H2 S2 H9", "S9 D9 C9")))).toBe(
      "Discard the 9 of hearts: the other three 9s are gone.",
    );
    expect(reason(advise(viewOf("discard", "H2 S2 H9", "S9 D9")))).toBe(
      "Discard the 9 of hearts: it is alone, and only one more 9 can come.",
    );
  });

  it("name only the runs of a hand that goes out", () => {
    expect(reason(advise(viewOf("meld", "S9 H4 H5 H6 D9")))).toBe(
      "Lay the run 4–6 of hearts, and no card is left alone.",
    );
  });

  it("keep hints to short sentences, with no card in the nudge", () => {
    for (const advice of games.flatMap(({ views }) => views.map(advise))) {
      expectSentence(nudge(advice), 80);
      expect(nudge(advice)).not.toMatch(/diamonds|clubs|hearts|spades/);
      expectSentence(reason(advice), 80);
    }
  });

  it("keep moments to short sentences", () => {
    for (const { deal, moves } of games) {
      for (const moment of analyse(deal, moves)) expectSentence(describeMoment(moment), 130);
    }
  });
});
