import { expect, it } from "vitest";
import { range } from "../../src/engine/index.ts";
import { duel, mean } from "../engine/set/duel.ts";

const GAMES = range(0, 200).map((game) => `BENCH${game}`);
/** As the rules give them. */
const SECONDS = [60, 40, 27, 18, 12, 8, 5, 3];

function beatsLevelBelow(seed, level) {
  const finds = duel(seed, [level, level - 1]);
  return 2 * finds.filter(({ seat }) => seat === 0).length > finds.length;
}

it("plays each level of the computer alone, and against the level below", () => {
  const rows = SECONDS.map((target, i) => {
    const level = i + 1;
    const waits = GAMES.flatMap((seed) => duel(seed, [level]).map(({ wait }) => wait / 1000));
    const wins = level > 1 ? GAMES.filter((seed) => beatsLevelBelow(seed, level)) : undefined;
    const seconds = Number(mean(waits).toFixed(2));
    return { level, target, seconds, "wins, %": wins && (100 * wins.length) / GAMES.length };
  });
  console.table(rows);
  for (const { target, seconds, "wins, %": wins = 100 } of rows) {
    expect(Math.abs(seconds / target - 1)).toBeLessThan(0.15);
    expect(wins).toBeGreaterThanOrEqual(70);
  }
}, 300_000);
