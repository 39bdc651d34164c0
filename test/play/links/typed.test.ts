// Codes and links as people type and paste them, in the punctuation of each of our languages.
import fc from "fast-check";
import { expect, it } from "vitest";
import { range, SET_MODE_NAMES, seededRandom } from "../../../src/engine/index.ts";
import { CONTEST_MODES } from "../../../src/play/contest/options.ts";
import { seated } from "../../../src/play/contest/together.ts";
import { Problem } from "../../../src/play/game/problem.ts";
import { randomSeed } from "../../../src/play/game/seeds.ts";
import { makeDealCode, prefixOf } from "../../../src/play/games/codes.ts";
import { makeAddress, makeLink, parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { rummyOptions } from "../../../src/play/rummy/options.ts";
import { seededRuns } from "../../engine/helpers.ts";
import { CLASSIC, dailyGame } from "../support/games.ts";

const SITE = "https://example.org/games/";
const oneOf = (items) => fc.constantFrom(...items);

const anyOptions = fc.oneof(
  oneOf(SET_MODE_NAMES).map((mode) => ({ game: "set", mode })),
  fc.constant({ ...CLASSIC, strict: true }),
  oneOf([3, 7, 13, 99, "market", "foresight"]).map((each) => rummyOptions(each)),
  fc.record({ game: oneOf(["computer"]), mode: oneOf(CONTEST_MODES), level: oneOf(range(1, 9)) }),
  fc.record({
    game: oneOf(["together"]),
    mode: oneOf(CONTEST_MODES),
    players: oneOf([2, 3, 4].map((count) => seated(count))),
  }),
);
const anyDeal = fc.record({
  options: anyOptions,
  seed: fc.nat().map((n) => randomSeed(seededRandom(`${n}`))),
});

const BEFORE = [
  "",
  "Try ",
  "(",
  "“",
  "„",
  "«\u00a0",
  "¿",
  "「",
  "今日は",
  "来玩：",
  "Код — ",
  "جرّب \u2068",
  "कोड: ",
  "🎲",
  "Classic?\n",
];
const MARKS = [
  ..."!?.,;:)]*_~…。、！？，）」』”“»؟،।—",
  "😀",
  "❤️",
  "👍🏽",
  "!!!",
  "...",
  "\u00a0!",
];
const WORDS = ["good luck", "viel Glück", "удачи", "加油", "がんばって", "بالتوفيق", "शुभकामनाएँ"];
const anyMark = oneOf([...MARKS, "\u200f", "\u2069"]);
const anyTail = fc.oneof(
  oneOf(["", "です", "吧"]),
  anyMark,
  fc.tuple(oneOf([...MARKS, " ", "\n", "-", " – "]), oneOf(WORDS)).map((parts) => parts.join("")),
);

const shifted = (pattern, by) => (text) =>
  text.replace(pattern, (each) => String.fromCharCode(each.charCodeAt(0) + by));
const anyKeyboard = oneOf([
  (text) => text,
  (text) => text.toLowerCase(),
  shifted(/[!-~]/g, 0xfee0),
  shifted(/\d/g, 0x660 - 0x30),
  shifted(/\d/g, 0x966 - 0x30),
]);

const anyTyping = fc.record({
  inPrefix: oneOf(["", " ", "-"]),
  gap: oneOf(["-", "–", "‑", "ー", "_", " ", " - ", "\u3000", ": "]),
  inSeed: oneOf(["", "", " ", "-"]),
  keyboard: anyKeyboard,
});

function typed({ options, seed }, { inPrefix, gap, inSeed, keyboard }) {
  const parts = prefixOf(options).match(/STRICT|\d+|\D+/g);
  return keyboard(parts.join(inPrefix) + gap + seed.slice(0, 3) + inSeed + seed.slice(3));
}

it("a code on its own opens its deal with no question, however it is typed", () => {
  const property = fc.property(anyDeal, anyTyping, anyMark, (deal, typing, mark) => {
    expect(parseInvitation(typed(deal, typing) + mark)).toMatchObject({
      readings: [{ code: makeDealCode(deal) }],
      isSure: true,
    });
  });
  fc.assert(property, seededRuns(1000));
});

it("a code in a message is the first deal on offer", () => {
  const property = fc.property(
    oneOf(BEFORE),
    anyDeal,
    anyTyping,
    anyTail,
    (before, deal, typing, tail) => {
      const { readings } = parseInvitation(before + typed(deal, typing) + tail);
      expect(readings?.[0]).toMatchObject({ code: makeDealCode(deal), isUnusual: false });
    },
  );
  fc.assert(property, seededRuns(1000));
});

const anyWanted = fc
  .tuple(
    fc.oneof(anyDeal, oneOf(["set", "rummy"].map((game) => dailyGame(game, "2020-03-08")))),
    oneOf([undefined, ...["", "李。😀"].map((name) => ({ name, moves: "1-R0M5.0a0b-x1" }))]),
  )
  .map(([deal, race]) => ({ ...deal, race }));

/** What the app is given when a browser opens the link, and when it is pasted into the field. */
function routesOf(before, link) {
  const [{ address }] = parseInvitation(before + SITE + link).readings;
  return [new URL(SITE + link.split(" ")[0].split("\n")[0]).hash, address].map(parseAddress);
}

it("a shared link leads to the same game whatever follows it, opened or pasted", () => {
  const property = fc.property(oneOf(BEFORE), anyWanted, anyTail, (before, wanted, tail) => {
    const route = parseAddress(makeAddress(wanted));
    expect(route.screen).toBe("game");
    expect(routesOf(before, makeLink(wanted) + tail)).toEqual([route, route]);
  });
  fc.assert(property, seededRuns(1000));
});

it("a plain address leads to the same game whatever mark follows it", () => {
  const addresses = fc.oneof(anyWanted, fc.record({ options: anyOptions })).map(makeAddress);
  const property = fc.property(addresses, anyMark, (address, mark) => {
    const route = parseAddress(address);
    expect(routesOf("", address + mark)).toEqual([route, route]);
  });
  fc.assert(property, seededRuns(500));
});

it("a link that is cut short is still called so, whatever mark follows it", () => {
  const property = fc.property(anyDeal, oneOf(range(1, 12)), anyMark, (deal, lost, mark) => {
    expect(parseAddress(makeLink(deal).slice(0, -lost) + mark).kind).toBe("cut");
  });
  fc.assert(property, seededRuns(300));
});

it.each([
  ["#/rummy?ranks=7,5", "ranks", "7,5"],
  ["#/rummy?ranks=٧٫٥", "ranks", "٧٫٥"],
  ["#/set/classic?deal=A_B", "seed", "A_B"],
  ["#/set/classic?deal=7KQ2МХ", "seed", "7KQ2МХ"],
  ["#/set/classic?deal=😀", "seed", "😀"],
  ["#/set/%E7%BB%8F%E5%85%B8", "mode", "经典"],
])("%j has no checksum, so its fault is never trimmed away", (address, kind, given) => {
  expect(parseAddress(address)).toStrictEqual(new Problem(kind, given));
});
