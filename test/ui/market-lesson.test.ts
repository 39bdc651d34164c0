import { expect, it } from "vitest";
import { aloneIn } from "../../src/play/rummy/alone.ts";
import { MARKET_STEPS, TO_LEAVE, viewAfter } from "../../src/ui/lessons/market-steps.ts";

it("says what is true of the cards in Market's lesson, and goes out", () => {
  const [dealt, offered, taken, out] = MARKET_STEPS.map(({ line }) => viewAfter(line));
  expect(aloneIn(dealt.hand).map(({ rank }) => rank)).toEqual([3, 6]);
  expect(aloneIn([...offered.hand, ...offered.offer])).toEqual(TO_LEAVE);
  expect(aloneIn(taken.hand)).toEqual([]);
  expect(out.phase).toBe("over");
});
