import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SET_MODE_NAMES } from "../../../src/engine/index.ts";
import { goalsOf, medalFor } from "../../../src/play/games/goals.ts";
import { fixedTargets } from "../../../src/play/games/medals.ts";
import { unitOf } from "../../../src/play/games/results.ts";
import { CLASSIC, rummy, TWELVE } from "../support/games.ts";

const medalOf = (options, sets, elapsed) =>
  medalFor({ options, elapsed, tally: { game: "set", sets, misses: 0 } }, fixedTargets(options));

it.each([
  [60_009, "diamond"],
  [60_010, "ruby"],
  [90_010, "sapphire"],
  [120_009, "sapphire"],
  [120_010, "gold"],
  [195_009, "gold"],
  [195_010, "silver"],
  [300_009, "silver"],
  [300_010, "bronze"],
  [480_009, "bronze"],
  [480_010, undefined],
])("Classic in %i ms earns %s, as the Result shows it", (elapsed, medal) => {
  expect(medalOf(CLASSIC, 24, elapsed)).toBe(medal);
});

it("Twelve goes by its sets, however long they took", () => {
  const medals = [17, 18, 20, 21, 23, 24, 27].map((sets) => medalOf(TWELVE, sets, 9e6));
  expect(medals).toEqual([undefined, "bronze", "bronze", "silver", "silver", "gold", "gold"]);
});

it("Rummy's targets are rounds, and are not known before the deal", () => {
  expect([unitOf(rummy()), fixedTargets(rummy())]).toEqual(["rounds", undefined]);
});

it.each(SET_MODE_NAMES)("the manual has the targets of %s", (mode) => {
  const manual = readFileSync(new URL("../../../docs/medals.md", import.meta.url), "utf8");
  const options = { game: "set", mode };
  const shown = (score) =>
    unitOf(options) === "sets"
      ? `${score} sets`
      : `${Math.floor(score / 60)}:${String(score % 60).padStart(2, "0")}`;
  const cells = [mode, ...goalsOf(options, fixedTargets(options)).map(({ score }) => shown(score))];
  expect(manual.toLowerCase().replace(/ +/g, " ")).toContain(`| ${cells.join(" | ")} |`);
});
