import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { SET_ANALYSIS } from "../../../src/play/set/analysis.ts";
import { WEAKNESSES } from "../../../src/play/set/weaknesses.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { openDevice } from "../backup/helpers.ts";
import { DIETS, even, logOf, weakAt } from "../set/seers.ts";
import { studied } from "../support/stats.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const COLOUR = WEAKNESSES.find(({ span, example }) => span === "also" && example === 1);

/** Three weeks of Puzzles as format 2 stored them, with whatever `findingsOf` gives each result. */
function threeWeeks(seer, findingsOf) {
  const random = seededRandom("three weeks");
  const records = range(0, 21).flatMap((n) => {
    const [deal] = DIETS.puzzle(n);
    const log = logOf(deal, seer(random));
    const startedAt = 1.7e12 + n * 864e5;
    const game = { version: 2, id: `p${n}`, ...deal, origin: "code", startedAt };
    const ended = { endedAt: startedAt + 30_000, elapsed: 30_000 };
    const outcome = { finished: true, assisted: false, tally: { game: "set", sets: 6, misses: 0 } };
    return [
      [`game:${game.id}`, { ...game, ...ended, log, revision: 6, selection: [] }],
      [`result:${game.id}`, { ...game, ...ended, ...outcome, ...findingsOf(deal, log) }],
    ];
  });
  return Object.fromEntries(records);
}

const digestOf = async (records) => studied(new Ledger((await openDevice(records)).repository));
const withKinds = ({ options, seed }, log) => ({
  kinds: SET_ANALYSIS.study(options, seed, log).kinds,
});

it.each([
  ["no kinds", () => ({})],
  ["an empty list of kinds", () => ({ kinds: [] })],
  ["their kinds", withKinds],
])("finds a blind spot in stored Puzzles that hold %s", async (_, findingsOf) => {
  const { verdict, spots, unstudied } = await digestOf(
    threeWeeks(weakAt(COLOUR, 1 / 4), findingsOf),
  );
  expect(unstudied).toBe(0);
  expect(verdict.named).toEqual([COLOUR]);
  expect(spots.reduce((sum, { taken }) => sum + taken, 0)).toBe(21 * 6);
  for (const { kind, isBlind } of spots) expect(isBlind).toBe(kind % 2 === 1);
});

it("tells an even player of none after three weeks, and not that it is too early", async () => {
  expect((await digestOf(threeWeeks(even, withKinds))).verdict).toEqual({
    named: [],
    findsWanted: 0,
  });
});

it("keeps the kinds of a result whose game is lost", async () => {
  const records = Object.entries(threeWeeks(even, withKinds));
  const results = Object.fromEntries(records.filter(([key]) => key.startsWith("result:")));
  const { spots, unstudied } = await digestOf(results);
  expect(unstudied).toBe(0);
  expect(spots.reduce((sum, { taken }) => sum + taken, 0)).toBe(21 * 6);
});
