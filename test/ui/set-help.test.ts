import { expect, onTestFinished, test } from "vitest";
import { SET_MODE_NAMES } from "../../src/engine/index.ts";
import { t } from "../../src/locales/index.ts";
import { dailyDeal } from "../../src/play/games/daily.ts";
import { strictIf } from "../../src/play/set/description.ts";
import { palette } from "../../src/ui/kit/appearance.ts";
import { progressLine } from "../../src/ui/words/games.ts";
import { claimRule, missRule, modeRule, pickRule } from "../../src/ui/words/set-help.ts";
import { start, viewOf } from "../play/support/games.ts";
import { startSet, takeFirst, tap, wrongPick } from "../play/support/set.ts";

const WITH_STRICT_ON = SET_MODE_NAMES.map((mode) => strictIf(true, mode));
const PLAIN = [strictIf(false, "classic"), dailyDeal("set", "2026-03-10").options];

test.each([...WITH_STRICT_ON, ...PLAIN])(
  "the help gives the true cost of a miss in %j",
  (options) => {
    const session = start(options);
    tap(session, wrongPick(viewOf(session)));
    const rule = missRule(options);
    expect(1000 * (/(\d+)\ss/.exec(rule)?.[1] ?? 0)).toBe(session.elapsed());
    expect(rule.includes("is a miss")).toBe(viewOf(session).misses === 1);
  },
);

test.each([
  ["classic", "A set is three cards"],
  ["ultra", "A set is three cards"],
  ["ghost", "A ghost set is six cards"],
])("the help in %s says: %s", (mode, words) => {
  expect(pickRule(mode)).toContain(words);
});

test("Quad's rule is stated once", () => {
  expect(modeRule("quad")).toContain("two and two");
  expect(pickRule("quad")).toBeUndefined();
});

test("with no colour, no mode's rules speak of it", () => {
  expect(modeRule("quad")).toContain("colour, shape");
  const usual = palette.value;
  onTestFinished(() => {
    palette.value = usual;
  });
  palette.value = "mono";
  expect(modeRule("quad")).toContain("edge, shape");
  for (const mode of SET_MODE_NAMES)
    expect([modeRule(mode), pickRule(mode), t(`mode.${mode}.line`)].join()).not.toMatch(/colour/i);
});

test("the help says how long a claim lasts", () => {
  const secondsIn = (mode) => claimRule(mode).match(/\d+/g).map(Number);
  expect(["classic", "quad", "ghost"].map(secondsIn)).toEqual([[5], [7], [11]]);
  expect(secondsIn(undefined)).toEqual([5, 7, 11]);
});

test("a game of Quad counts quads", () => {
  const session = startSet("quad");
  takeFirst(session);
  expect(progressLine(session, false)).toMatch(/1 quad$/);
});
