import { describe, expect, it } from "vitest";
import { range, SetCard, seededRandom } from "../../../src/engine/index.ts";
import { hasEnoughData, kindOf, kindRows, spotsOf } from "../../../src/play/set/blind-spots.ts";
import { SetMatch } from "../../../src/play/set/match.ts";
import { indexesOf } from "../../engine/helpers.ts";

const COUNT_ALONE = 4;
const EVERYTHING = 15;
const FINDS_A_GAME = 24;

const find = (taken, others, more) => ({ taken, others, time: 4000, hints: 0, ...more });

it("compares what was taken with what was there, in finds made unaided", () => {
  const [one, all] = [
    [0, 27, 54],
    [0, 40, 80],
  ].map((set) => set.map(SetCard.fromIndex));
  const finds = [
    find(one, [all, all, all]),
    find(all, []),
    find(one, [all], { hints: 1 }),
    find(undefined, [one]),
  ];
  expect(kindRows(finds)).toEqual([
    [COUNT_ALONE, 1, 1, 0.25, 0.188, 4000],
    [EVERYTHING, 2, 1, 1.75, 0.188, 4000],
  ]);
});

it.each([
  ["too few choices", 0, 8, 4, false],
  ["a shortfall within chance", 15, 25, 16, false],
  ["a shortfall beyond chance", 10, 25, 16, true],
  ["a trifle in very many games", 9000, 10_000, 5000, false],
])("judges %s", (_, taken, expected, variance, isBlind) => {
  expect(spotsOf([[1, 2 * expected, taken, expected, variance, 0]])[0].isBlind).toBe(isBlind);
});

describe("simulated players", () => {
  /** The sets on each table of 60 real games. Players draw from these, which is quicker than dealing. */
  const tables = range(0, 60).flatMap((seed) => {
    const match = new SetMatch("classic", `S${seed}`);
    const seen = [];
    while (!match.isOver()) {
      const { picks } = match.view();
      seen.push(picks);
      match.apply({ type: "pick", cards: indexesOf(picks[seed % picks.length]) });
    }
    return seen;
  });
  /** For each table and each set on it: its kind, and the rows that taking it gives. */
  const options = tables.map((sets) =>
    sets.map((set, i) => ({
      kind: kindOf(set),
      rows: kindRows([find(set, sets.toSpliced(i, 1))]),
    })),
  );

  /** The spots of 200 players, who notice the kind `blindTo` a quarter as readily as others. */
  function simulate(games, blindTo) {
    const random = seededRandom(`${games} ${blindTo}`);
    const any = (items) => items[random(items.length)];
    function choose(table) {
      const option = any(table);
      return option.kind === blindTo && random(4) > 0 ? choose(table) : option;
    }
    return range(0, 200).map(() =>
      spotsOf(range(0, games * FINDS_A_GAME).flatMap(() => choose(any(options)).rows)),
    );
  }

  const shareTold = (players, isMeant = () => true) =>
    players.filter((spots) => spots.some((spot) => spot.isBlind && isMeant(spot))).length /
    players.length;

  it.each([
    [EVERYTHING, 10, 0.95],
    [7, 30, 0.95],
    [COUNT_ALONE, 60, 0.9],
  ])("are told of a blind spot for kind %i after %i games", (planted, games, least) => {
    const players = simulate(games, planted);
    expect(shareTold(players, ({ kind }) => kind === planted)).toBeGreaterThan(least);
    expect(shareTold(players, ({ kind }) => kind !== planted)).toBeLessThan(0.05);
  });

  it.each([3, 10, 30, 100])("who pick evenly are seldom told of any after %i games", (games) => {
    const players = simulate(games);
    expect(shareTold(players)).toBeLessThan(0.05);
  });

  it("are cleared of blind spots only after enough games", () => {
    expect(simulate(3).some(hasEnoughData)).toBe(false);
    expect(simulate(30).every(hasEnoughData)).toBe(true);
  });
});
