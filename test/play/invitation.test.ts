import { expect, it } from "vitest";
import { parseInvitation } from "../../src/play/invitation.ts";
import { Problem } from "../../src/play/problem.ts";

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
  expect(parseInvitation(text)).toBe(address);
});

it.each([
  ["code", ""],
  ["code", SITE],
  ["code", `${SITE}#/settings`],
  ["mode", `${SITE}#/set/poker?deal=S2`],
  ["date", `${SITE}#/daily/set?date=2027-02-29`],
  ["length", `${SITE}${RACE}${"0".repeat(4000)}`],
])("a bad %s is refused", (kind, text) => {
  expect(parseInvitation(text)).toBeInstanceOf(Problem);
  expect(parseInvitation(text).kind).toBe(kind);
});
