import { expect, test } from "vitest";
import { contestSearchesOf, recordOf } from "../../../src/play/contest/review.ts";
import { SetMatch } from "../../../src/play/set/match.ts";

const indices = (cards) => cards.flatMap((card) => card?.getCardIndex() ?? []);

test("a set has lain there since its last card was dealt, and has its finder's seat", () => {
  const match = new SetMatch("classic", "S2");
  const dealtAt = new Map();
  const [log, finds] = [[], []];
  for (let at = 1000; !match.isOver(); at += 1000) {
    const [seat, cards] = [finds.length % 3, indices(match.view().picks[0])];
    log.push({ type: "claim", seat, at: at - 1 }, { type: "pick", cards, seat, at });
    finds.push({ seat, lay: at - Math.max(...cards.map((card) => dealtAt.get(card) ?? 0)) });
    match.apply(log.at(-1));
    for (const card of indices(match.view().last.dealt)) dealtAt.set(card, at);
  }
  expect(finds.some(({ lay }) => lay > 1000)).toBe(true);
  expect(contestSearchesOf("classic", { seed: "S2", log }).map(({ find }) => find)).toEqual(finds);
});

test("a time-out is no miss, and the table that was given up has no finder", () => {
  const log = [
    { type: "claim", seat: 1, at: 0 },
    { type: "timeOut", seat: 1, at: 5000 },
    { type: "giveUp", at: 6000 },
  ];
  expect(contestSearchesOf("classic", { seed: "S2", log })).toMatchObject([
    { find: undefined, time: 6000 },
  ]);
  expect(recordOf(0, log)).toEqual({ sets: 0, misses: 0, timeOuts: 0 });
  expect(recordOf(1, log)).toEqual({ sets: 0, misses: 0, timeOuts: 1 });
});
