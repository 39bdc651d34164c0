import { expect, it } from "vitest";
import { Problem } from "../../../src/play/game/problem.ts";
import { parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";

const SITE = "https://example.org/games/";
const RACE = "#/rummy?ranks=5&deal=S2&name=A+%26+B&race=1-R0M5.0a0b-x1";

it.each([
  ["CLASSIC-7KQ2MX", "#/set/classic?deal=7KQ2MX"],
  [" classic 7kq 2mx\n", "#/set/classic?deal=7KQ2MX"],
  ["r13–7kq-2mx", "#/rummy?ranks=13&deal=7KQ2MX"],
  [SITE + RACE, RACE],
  [`Sets & Runs · R05-S2\n4 rounds. Race me:\n${SITE}${RACE}\nGood luck`, RACE],
  [`Try this (${SITE}${RACE}).`, RACE],
  [`“${SITE}#/daily/set?date=2028-02-29”`, "#/daily/set?date=2028-02-29"],
])("%j leads to %s", (text, address) => {
  const { readings, isSure } = parseInvitation(text);
  expect(readings.map((reading) => parseAddress(reading.address))).toEqual([parseAddress(address)]);
  expect(isSure).toBe(true);
});

it.each([
  ["CLASSIC-7KQ2MX good luck", "CLASSIC-7KQ2MX"],
  ["Classic CLASSIC-7KQ2MX", "CLASSIC-7KQ2MX"],
  ["Classic please: CLASSIC-7KQ2MX", "CLASSIC-7KQ2MX"],
  ['Deal code "CLASSIC-7KQ2MX".', "CLASSIC-7KQ2MX"],
  ["Sets & Runs · Set, Classic · CLASSIC-7KQ2MX", "CLASSIC-7KQ2MX"],
  ["Sets & Runs · Set puzzle of 8 March 2026 · PUZZLE-DAY3S6SQU", "PUZZLE-DAY3S6SQU"],
  ["今日はCLASSIC-7KQ2MXです", "CLASSIC-7KQ2MX"],
  ["CLASSIC-7KQ 2MX", "CLASSIC-7KQ2MX"],
  ["R5 7KQ2MX", "R05-7KQ2MX"],
  ["R١٣-7KQ2MX", "R13-7KQ2MX"],
  ["r 13 7kq2mx", "R13-7KQ2MX"],
  ["r-13-7kq2mx", "R13-7KQ2MX"],
  ["CLAS SIC-7KQ2MX", "CLASSIC-7KQ2MX"],
  ["VS5 CLASSIC-7KQ2MX", "VS5CLASSIC-7KQ2MX"],
  ["P3 CLASSIC-7KQ2MX", "P3CLASSIC-7KQ2MX"],
  ["Try vs 5 classic 7kq2mx, it is hard", "VS5CLASSIC-7KQ2MX"],
  ["strict - classic - 7kq2mx", "STRICTCLASSIC-7KQ2MX"],
  ["CLASSIC-7KQ2MX, a puzzle-like deal", "CLASSIC-7KQ2MX"],
  ["Classic: 7KQ2MX", "CLASSIC-7KQ2MX"],
  ["ＣＬＡＳＳＩＣー７ＫＱ２ＭＸ", "CLASSIC-7KQ2MX"],
  ["R13234567", "R13-234567"],
  ["ＣＬＡＳＳＩＣ－７ＫＱ２ＭＸ", "CLASSIC-7KQ2MX"],
])("%j is surely %s", (text, code) => {
  expect(parseInvitation(text)).toMatchObject({ readings: [{ code }], isSure: true });
});

it.each([
  ["CLASSIC-7KO2MX", ["CLASSIC-7KO2MX"]],
  ["CLASSIC-7KQ2M", ["CLASSIC-7KQ2M"]],
  ["CLASSIC-7KQ2M a good one", ["CLASSIC-7KQ2MAGOODONE", "CLASSIC-7KQ2M"]],
  ["classic-happy birthday", ["CLASSIC-HAPPYBIRTHDAY", "CLASSIC-HAPPY"]],
  ["CLASSIC-7KQ2MX-good luck", ["CLASSIC-7KQ2MX", "CLASSIC-7KQ2MXGOODLUCK", "CLASSIC-7KQ2MXGOOD"]],
  ["CLASSIC-SUMMER-2026", ["CLASSIC-SUMMER", "CLASSIC-SUMMER2026"]],
  ["Try classic 7kq 2mx now", ["CLASSIC-7KQ2MX", "CLASSIC-7KQ"]],
  ["R57KQ2MX", ["R57-KQ2MX"]],
  ["try classic please", ["CLASSIC-PLEASE"]],
  ["CLASSIC-7KQ2MX or R13-7KQ2MX?", ["CLASSIC-7KQ2MX", "R13-7KQ2MX"]],
])("%j is asked about, as %j", (text, codes) => {
  expect(parseInvitation(text)).toMatchObject({
    readings: codes.map((code) => ({ code })),
    isSure: false,
  });
});

it.each([
  ["code", ""],
  ["code", SITE],
  ["code", "let me gain"],
  ["solo", "VS5 PUZZLE-7KQ2MX"],
  ["level", "VS9 CLASSIC-7KQ2MX"],
  ["players", "P 5 CLASSIC-7KQ2MX"],
  ["code", `${SITE}#/settings`],
  ["mode", `${SITE}#/set/poker?deal=S2`],
  ["date", `${SITE}#/daily/set?date=2027-02-29`],
  ["length", `${SITE}${RACE}${"0".repeat(4000)}`],
])("a bad %s is refused", (kind, text) => {
  expect(parseInvitation(text)).toBeInstanceOf(Problem);
  expect(parseInvitation(text).kind).toBe(kind);
});

it.each([
  ["CLASSIC-7KO2MX", true],
  ["try classic please", false],
])("%j is warned about for its seed: %s", (text, isUnusual) => {
  expect(parseInvitation(text).readings).toMatchObject([{ isUnusual }]);
});
