import fc from "fast-check";
import { expect, it } from "vitest";
import { isTooLong, tidyName } from "../../../src/play/links/name.ts";
import { headline, seatName } from "../../../src/ui/words/contest.ts";
import { seededRuns } from "../../engine/helpers.ts";

const FAMILY = "👨\u200d👩\u200d👧\u200d👦";
const SCOTLAND = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

it.each([
  FAMILY,
  SCOTLAND,
  "❤\ufe0f",
  "👍🏽",
  "علی\u200cرضا",
  "Zoe\u0308",
  "क्\u200dष",
  "山田 太郎",
])("keeps %j whole", (name) => expect(tidyName(name)).toBe(name));

it.each(["\u200b", "\u200d", " \u200c ", "\u3164", "\u2800", "\u00ad\u2060", "\ufe0f", "\u202e"])(
  "takes %j for no name",
  (name) => expect(tidyName(name)).toBe(""),
);

it.each([
  ["\u202eBob", "Bob"],
  ["Bob\u2069\u202e", "Bob"],
  ["B\u200bob", "Bob"],
  ["Ann\u2028Lee", "Ann Lee"],
  [FAMILY.repeat(3), FAMILY.repeat(2)],
  [`${"A".repeat(19)}🇧🇷`, "A".repeat(19)],
])("shows %j as %j", (name, shown) => expect(tidyName(name)).toBe(shown));

it("gives a short name that it would leave as it is", () => {
  const awkward = fc.constantFrom(..." \u200b\u200c\u200d\u0301\ufe0f\u202e\n🇧👩a");
  const unit = fc.oneof(awkward, fc.string({ unit: "binary", minLength: 1, maxLength: 1 }));
  const property = fc.property(fc.string({ unit, maxLength: 40, size: "max" }), (typed) => {
    const name = tidyName(typed);
    expect([tidyName(name), isTooLong(name)]).toEqual([name, false]);
  });
  fc.assert(property, seededRuns(1000));
});

it("holds for the players of a game that is stored already", () => {
  const players = ["\u202eBob", "\u200b", "x".repeat(100_000)].map((name) => ({ name, wait: 0 }));
  const options = { game: "together", mode: "classic", players };
  const names = players.map((_, seat) => seatName(options, seat));
  expect(names).toEqual(["Bob", "Player 2", "x".repeat(20)]);
  const result = { options, finished: true, tally: { game: "contest", points: [3, 1, 0] } };
  expect(headline(options, result)).toBe("\u2068Bob\u2069 wins");
});

it.each([
  [
    ["Sam", "sam ", "Bo"],
    ["Sam (1)", "sam (2)", "Bo"],
  ],
  [
    ["Player 2", ""],
    ["Player 2 (1)", "Player 2 (2)"],
  ],
  [
    ["Al", "Al", "Al (1)"],
    ["Al (1) (1)", "Al (2)", "Al (1) (3)"],
  ],
])("tells apart seats named %j", (typed, shown) => {
  const players = typed.map((name) => ({ name, wait: 0 }));
  const options = { game: "together", mode: "classic", players };
  expect(players.map((_, seat) => seatName(options, seat))).toEqual(shown);
});
