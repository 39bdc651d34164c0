import Papa from "papaparse";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { csvOf } from "../../../src/play/stats/csv.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { openDevice, sampleText } from "../backup/helpers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function exported(records, locale = "en-GB") {
  const { repository } = await openDevice(records);
  return csvOf(await new Ledger(repository).wholeHistory(), locale);
}

const rowsOf = (text) => Papa.parse(text, { header: true, delimiter: "," }).data;

function contest(options, points) {
  const endedAt = new Date(2026, 2, 10, 18, 4, 9).getTime();
  const result = {
    ...{ version: 2, id: "g1", seed: "S2", origin: "random", startedAt: 1, endedAt },
    ...{ finished: true, assisted: false, elapsed: 61_250 },
    options: { mode: "classic", ...options },
    tally: { game: "contest", points },
  };
  return { "result:g1": result };
}

function together(...names) {
  const players = names.map((name) => ({ name, wait: 0 }));
  return contest({ game: "together", players }, [14, 10]);
}

it("has a line for each ended game of the first release, newest first", async () => {
  const { records } = JSON.parse(sampleText("v1-full.json"));
  const rows = rowsOf(await exported(records));
  expect(rows).toHaveLength(Object.keys(records).filter((key) => /^result:/.test(key)).length);
  expect(rows[0]).toMatchObject({
    ...{ game: "set", mode: "classic", code: "CLASSIC-S2", finished: "true", assisted: "false" },
    ...{ seconds: "75", sets: "25", misses: "0", rounds: "", medal: "ruby" },
    races: "won: Wilhelmina Wollmer 🎲",
  });
  expect(rows[1]).toMatchObject({ ranks: "13", daily: "2026-03-10", rounds: "17", par: "8" });
  expect(rows[2]).toMatchObject({ mode: "puzzle", finished: "false", medal: "" });
});

it("names the players of a game with others, in marked UTF-8", async () => {
  const text = await exported(together("Zoë", 'Al, "Ace"'));
  expect([...Buffer.from(text).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(text)).toMatchObject([
    {
      ...{ ended: "2026-03-10 18:04:09", game: "together", seconds: "61.25" },
      ...{ player_1: "Zoë", points_1: "14", player_2: 'Al, "Ace"', points_2: "10", points_3: "" },
    },
  ]);
});

it("gives the computer's level and both scores", async () => {
  expect(rowsOf(await exported(contest({ game: "computer", level: 4 }, [9, 15])))).toMatchObject([
    { game: "computer", level: "4", points_1: "9", points_2: "15" },
  ]);
});

it.each([
  ...["=1+1", "+1", "-1", "@SUM(A1)", "＝1"].map((name) => [name, `'${name}`]),
  ["\t=1", "'=1"],
  ["=1\n+1", "'=1 +1"],
  ["\u202eBob", "Bob"],
  ["Al; Bo-Jo", "Al; Bo-Jo"],
])("keeps %j as text", async (name, cell) => {
  expect(rowsOf(await exported(together(name, "")))).toMatchObject([{ player_1: cell }]);
});

it.each(["x;=1+1;", "x,=1+1,", "x\t=1+1", 'x;"=1+1";', "x; @A1", "x\n=1"])(
  "makes no formula of %j, whichever separator a spreadsheet expects",
  async (name) => {
    for (const locale of ["en-US", "de-DE"]) {
      const cells = (await exported(together(name, ""), locale)).split(/[,;\t\n]/);
      expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
    }
  },
);

it.each([
  ["en-US", ",", "61.25"],
  ["es-MX", ",", "61.25"],
  ["ar-EG", ",", "61.25"],
  ["de-DE", ";", "61,25"],
  ["it", ";", "61,25"],
  ["de-CH", ";", "61.25"],
])("in %s separates by %j, and writes %s", async (locale, delimiter, seconds) => {
  const text = await exported(together("A;B", "C,D"), locale);
  expect(text).toContain(`${delimiter}${seconds}${delimiter}`);
  expect(text).toContain(`"A;B"${delimiter}14${delimiter}"C,D"`);
  expect(Papa.parse(text, { header: true, delimiter }).data).toMatchObject([
    { seconds, player_1: "A;B", player_2: "C,D" },
  ]);
});

it("says which daily games were made up", async () => {
  const rows = rowsOf(await exported(JSON.parse(sampleText("v1-full.json")).records));
  expect(Object.fromEntries(rows.map((row) => [row.daily, row.made_up]))).toEqual({
    "": "",
    "2026-03-07": "true",
    "2026-03-08": "true",
    "2026-03-10": "false",
  });
});
