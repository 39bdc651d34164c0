import { describe, expect, it } from "vitest";
import { range, SET_MODE_NAMES } from "../../../src/engine/index.ts";
import { Problem } from "../../../src/play/game/problem.ts";
import { randomSeed } from "../../../src/play/game/seeds.ts";
import { makeDealCode, prefixOf } from "../../../src/play/games/codes.ts";
import { parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { parseRanks } from "../../../src/play/rummy/ranks.ts";
import { describeProblem } from "../../../src/ui/words/problems.ts";
import { CLASSIC, rummy } from "../support/games.ts";

const ALL_OPTIONS = [
  ...SET_MODE_NAMES.map((mode) => ({ game: "set", mode })),
  ...range(3, 100).map((ranks) => rummy(ranks)),
];

function parseDealCode(text) {
  const invitation = parseInvitation(text);
  if (invitation instanceof Problem) return invitation;
  const { options, seed } = parseAddress(invitation.readings[0].address);
  return { options, seed };
}

describe("a deal code", () => {
  it("is the game's prefix, then the seed", () => {
    expect(makeDealCode({ options: CLASSIC, seed: "7KQ2MX" })).toBe("CLASSIC-7KQ2MX");
    expect(makeDealCode({ options: rummy(3), seed: "7KQ2MX" })).toBe("R03-7KQ2MX");
  });

  it("reads back for every game, with or without its hyphen", () => {
    for (const options of ALL_OPTIONS) {
      const deal = { options, seed: "7KQ2MX" };
      expect(parseDealCode(makeDealCode(deal))).toEqual(deal);
      expect(parseDealCode(`${prefixOf(options)}7KQ2MX`)).toEqual(deal);
    }
  });

  it.each([
    "r03-7kq2mx",
    " R03 7KQ 2MX\n",
    "R03–7KQ2MX",
    "R03-\u200b7KQ2MX",
    "r3-7kq2mx",
    "R3 – 7KQ2MX",
  ])("may be typed as %j", (text) =>
    expect(parseDealCode(text)).toEqual({ options: rummy(3), seed: "7KQ2MX" }),
  );

  it.each([
    ["", "code"],
    ["7KQ2MX", "code"],
    ["POKER-7KQ2MX", "code"],
    ["R02-7KQ2MX", "ranks"],
    ["R2-7KQ2MX", "ranks"],
    ["CLASSIC-", "seed"],
    ["CLASSIC-7KQÉ", "seed"],
    ["R100-7KQ2MX", "ranks"],
    ["R1000 7KQ2MX good luck", "ranks"],
    ["I love puzzles of all kinds", "code"],
    [`R13-${"A".repeat(33)}`, "seed"],
  ])("%j has a problem with its %s", (text, kind) => {
    expect(parseDealCode(text)).toMatchObject({ kind });
  });

  it.each([
    ["POKER-S2", /“POKER-S2”.*looks like CLASSIC-/],
    ["R02-S2", /a whole number from 3 to 99.*“02”/],
    ["CLASSIC-SÉ", /1 to 32 letters.*“SÉ”/],
  ])("%j is refused with what is allowed", (text, message) => {
    expect(describeProblem(parseDealCode(text))).toMatch(message);
  });
});

describe("a number of ranks", () => {
  it("is a whole number from 3 to 99", () => {
    expect(["3", " 13 ", "07", "99", "١٣", "१३", "１３"].map(parseRanks)).toEqual([
      3, 13, 7, 99, 13, 13, 13,
    ]);
  });

  it.each(["2", "100", "7.5", "abc", "", "-5", "1e1", "0x10", "1 3"])("is not %j", (text) => {
    expect(parseRanks(text)).toStrictEqual(new Problem("ranks", text));
  });
});

it("generated seeds leave out 0, O, 1 and I", () => {
  for (let i = 0; i < 200; i++) expect(randomSeed()).toMatch(/^[2-9A-HJ-NP-Z]{6}$/);
});

it.each(["code", "ranks", "seed", "date", "level", "players"])(
  "a blank %s is not quoted",
  (kind) => {
    for (const blank of ["", "  ", "\u200b"])
      expect(describeProblem(new Problem(kind, blank))).toMatch(/^[^“”]+\.$/);
    expect(describeProblem(new Problem(kind, "é"))).toContain("“é”");
  },
);
