import { readFileSync } from "node:fs";
import { wcagContrast } from "culori";
import fc from "fast-check";
import { afterEach, describe, expect, it } from "vitest";
import { SetCard } from "../../src/engine/index.ts";
import { t } from "../../src/locales/index.ts";
import { INKS, inksOf } from "../../src/play/storage/inks.ts";
import { darkCards, inks, palette } from "../../src/ui/kit/appearance.ts";
import { lookalikes } from "../../src/ui/settings/lookalikes.ts";
import { withInk } from "../../src/ui/settings/with-ink.ts";
import { cardName } from "../../src/ui/words/set.ts";
import { valueName } from "../../src/ui/words/set-features.ts";

const TOKENS = readFileSync(new URL("../../src/ui/kit/tokens.css", import.meta.url), "utf8");
const USUAL = inksOf({ palette: "usual" });

function colorsIn(selector) {
  const [rule] = TOKENS.split(`\n${selector} {`)[1].split("}");
  return Object.fromEntries([...rule.matchAll(/--ink-(\w+): (.+);/g)].map((m) => m.slice(1)));
}

describe.each([
  ["light", "#fff", "[data-cards]", '[data-palette="safe"]'],
  ["dark", "#10151b", '[data-cards="dark"]', '[data-cards="dark"][data-palette="safe"]'],
])("on %s cards", (_, paper, selector, safeSelector) => {
  const colors = colorsIn(selector);
  const sightsOf = (...pair) => lookalikes(pair, (ink) => colors[ink]).map(({ sight }) => sight);

  it("every ink has a contrast of 3 to 1", () => {
    expect(Object.keys(colors)).toEqual(INKS);
    expect(INKS.filter((ink) => wcagContrast(colors[ink], paper) < 3)).toEqual([]);
  });

  it("a warning names the sight that confuses two inks", () => {
    expect(sightsOf("orange", "gold")).toEqual(["all"]);
    expect(sightsOf("red", "green")).toEqual(["redGreen"]);
    expect(sightsOf("blue", "purple")).toEqual(["redGreen"]);
    expect(sightsOf("green", "teal")).toEqual(["blueYellow"]);
    expect(sightsOf("red", "blue")).toEqual([]);
  });

  it("the colour-blind palette needs no warning, and nor do its inks when chosen", () => {
    for (const each of [colors, { ...colors, ...colorsIn(safeSelector) }])
      expect(lookalikes(inksOf({ palette: "safe" }), (ink) => each[ink])).toEqual([]);
  });
});

it("no run of choices makes two inks the same", () => {
  const choices = fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...INKS)));
  const staysApart = (choices) => {
    let chosen = USUAL;
    for (const [place, ink] of choices) {
      chosen = withInk(chosen, place, ink);
      expect([chosen[place], new Set(chosen).size]).toEqual([ink, 4]);
    }
  };
  fc.assert(fc.property(choices, staysApart), { seed: 1 });
});

describe("words", () => {
  afterEach(() => {
    [palette.value, inks.value, darkCards.value] = ["usual", USUAL, false];
  });

  it.each(INKS)("know %s", (ink) => {
    inks.value = withInk(USUAL, 1, ink);
    expect(cardName(new SetCard(1, 1, 2, 1))).toBe(`1 ${ink} solid diamond`);
    expect(valueName("color", 2, 2)).toBe(ink);
    expect(t("inks.name", { ink }).toLowerCase()).toBe(ink);
  });

  it.each([
    ["usual", false, "red green purple orange"],
    ["safe", false, "orange blue black grey"],
    ["safe", true, "orange blue white grey"],
    ["mono", true, "plain dotted barred doubled"],
  ])("of %s, with dark cards %s, are %s", (name, isDark, words) => {
    [palette.value, inks.value, darkCards.value] = [name, inksOf({ palette: name }), isDark];
    expect([1, 2, 3, 4].map((color) => valueName("color", color, 1)).join(" ")).toBe(words);
  });
});
