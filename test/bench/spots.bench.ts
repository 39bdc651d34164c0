import { expect, it } from "vitest";
import { importBundled } from "./support/bundle.ts";

const seers = await importBundled("../play/set/seers.ts");
const { DIETS, even, graded, isEverTold, patchy, reader, shareOf, simulate, weakAt } = seers;

const PLAYERS = 400;
const STRENGTHS = { "1/2": 1 / 2, "1/3": 1 / 3, "1/4": 1 / 4, "1/10": 1 / 10 };
const weakness = (span, example) =>
  seers.WEAKNESSES.find((each) => each.span === span && each.example === example);
/** Each with the least share that must be told of it in three weeks, at each strength. */
const PLANTED = {
  "colour differs": [weakness("also", 1), [0.15, 0.7, 0.9, 0.98]],
  "three or four differ": [weakness("most", 7), [0.15, 0.7, 0.9, 0.98]],
  "all four differ": [weakness("only", 15), [0.1, 0.5, 0.75, 0.95]],
  "all but fill differ": [weakness("only", 7), [0, 0.1, 0.25, 0.7]],
  "only colour and shape differ": [weakness("only", 3), [0, 0, 0, 0.15]],
};
const MOST_MISNAMED = 0.1;
const MOST_FALSE_ALARMS = 0.05;

const percent = (share) => Number((100 * share).toFixed(1));
const toldOn = (players, day, isMeant) => shareOf(players, (days) => days[day - 1].some(isMeant));

it.each(["puzzle", "dailies"])("names a planted weakness in three weeks of: %s", (diet) => {
  const table = {};
  for (const [name, [planted, least]] of Object.entries(PLANTED)) {
    table[name] = { "another, at most": 0 };
    for (const [i, [label, strength]] of Object.entries(STRENGTHS).entries()) {
      const seer = weakAt(planted, strength);
      const players = simulate({ seer, players: PLAYERS, days: 21, diet: DIETS[diet] });
      const named = toldOn(players, 21, (each) => each === planted);
      const misnamed = toldOn(players, 21, (each) => each !== planted);
      table[name][label] = percent(named);
      table[name]["another, at most"] = Math.max(
        table[name]["another, at most"],
        percent(misnamed),
      );
      expect.soft(named, `${name}, ${label}`).toBeGreaterThanOrEqual(least[i]);
      expect.soft(misnamed, `${name}, ${label}`).toBeLessThan(MOST_MISNAMED);
    }
  }
  console.table(table);
});

it("names a milder or less regular weakness later", () => {
  const [colour, most, rare] = [weakness("also", 1), weakness("most", 7), weakness("only", 7)];
  const cases = {
    "colour differs, 1/2": [weakAt(colour, 1 / 2), colour],
    "colour differs, 1/4, patchy": [weakAt(colour, 1 / 4, 1), colour],
    "all but fill differ, 1/4": [weakAt(rare, 1 / 4), rare],
    "0.7 for each feature that differs": [graded, most],
  };
  const table = {};
  for (const [name, [seer, planted]] of Object.entries(cases)) {
    const players = simulate({ seer, players: PLAYERS, days: 90 });
    const shares = [21, 42, 90].map((day) => [
      day,
      toldOn(players, day, (each) => each === planted),
    ]);
    table[name] = Object.fromEntries(shares.map(([day, share]) => [`day ${day}`, percent(share)]));
    expect.soft(shares.at(-1)[1], name).toBeGreaterThan(0.6);
  }
  console.table(table);
});

it.each([
  ["even", "puzzle", 1000, 730, even],
  ["even", "dailies", 500, 180, even],
  ["reader", "puzzle", 365, 180, reader],
  ["patchy", "classic", 300, 40, patchy],
])("seldom names any to a player who is %s, in: %s", (_, diet, count, days, seer) => {
  const players = simulate({ seer, players: count, days, diet: DIETS[diet] });
  const ever = shareOf(players, isEverTold);
  console.table({
    players: count,
    "on day 21": percent(toldOn(players, 21, Boolean)),
    "by day 21": percent(shareOf(players, (each) => isEverTold(each.slice(0, 21)))),
    [`on day ${days}`]: percent(toldOn(players, days, Boolean)),
    [`by day ${days}`]: percent(ever),
  });
  expect(ever).toBeLessThan(MOST_FALSE_ALARMS);
});
