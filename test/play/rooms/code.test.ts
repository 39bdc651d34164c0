import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/index.ts";
import { Problem } from "../../../src/play/game/problem.ts";
import { randomSeed, SEED_ALPHABET } from "../../../src/play/game/seeds.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { drawCode, parseRoomCode, roomAddress, spacedCode } from "../../../src/play/rooms/code.ts";
import { parseEntry } from "../../../src/play/rooms/entry.ts";
import { describeProblem } from "../../../src/ui/words/problems.ts";

test("codes have six characters, and use all of the seeds' alphabet", () => {
  const codes = Array.from({ length: 1000 }, drawCode);
  expect(codes.every((code) => code.length === 6)).toBe(true);
  expect([...new Set(codes.join(""))].sort().join("")).toBe(SEED_ALPHABET);
});

describe("reading a room's code", () => {
  test.each([
    "K7M4QX",
    " k7m 4qx\n",
    "K7M-4QX",
    "K7M–4QX.",
    "K7Mー4QX",
    "Ｋ７Ｍ　４ＱＸ。",
    "K٧M ٤QX",
    "“K 7 M 4 Q X”!",
    "\u200fK7M\u00a04QX\u200e",
    "The code is K7M 4QX, see you!",
    "please use K7M 4QX now",
    "ルームのコードはK7M4QXです",
    "#/room/K7M4QX",
    "http://192.168.1.4:4173/#/room/k7m4qx/",
    "Play Set with me: https://example.org/sets/#/room/K7M4QX. Quick!",
    "(https://example.org/%23%2Froom%2FK7M4QX)",
    "https://example.org/#/room/K7M%204QX?fbclid=abc",
  ])("%j", (text) => {
    expect(parseRoomCode(text)).toBe("K7M4QX");
  });

  test.each([
    ["", /^Type or paste/],
    ["K7M 4Q", /this has 5\./],
    ["K7M 4QXX", /this has 7\./],
    ["https://example.org/#/room/K7M", /this has 3\./],
    ["K7M 4OX", /never has “O”/],
    ["k1m4qx", /never has “1”/],
    ["К7M4QX", /never has “К”/],
    ["K7M4QX or P2R8ZZ", /has 6 characters/],
  ])("%j is refused, with its cause", (text, cause) => {
    expect(describeProblem(parseRoomCode(text))).toMatch(cause);
  });
});

describe.each(["room", "deal"])("the field for a %s's code", (asked) => {
  const addressOf = (text) => parseEntry(text, asked).readings?.[0].address;

  test("takes any room's code or link", () => {
    const random = seededRandom("codes");
    const drawn = Array.from({ length: 3000 }, () => randomSeed(random));
    for (const code of [...drawn, "R23456", "MEGA22", "NAMEGA", "MARKET", "VS5ABC", "P3QUAD"])
      for (const text of [code, spacedCode(code), `https://example.org/${roomAddress(code)}`])
        expect(addressOf(text), text).toBe(roomAddress(code));
    expect(parseEntry("k7m 4qx", asked)).toEqual({
      readings: [{ address: "#/room/K7M4QX", code: "K7M4QX", isRoom: true }],
      isSure: true,
    });
  });

  test("offers a made-up deal of six characters too, if a deal was asked for", () => {
    const { readings, isSure } = parseEntry("mega 22", asked);
    expect(readings.map(({ code }) => code)).toEqual(isSure ? ["MEGA22"] : ["MEGA22", "MEGA-22"]);
    expect(isSure).toBe(asked === "room");
  });

  test.each([
    "CLASSIC-7KQ2MX",
    "classic 7kq 2mx",
    "Beat me at R13-7KQ2MX!",
    "MEGA-22",
    "try classic please",
    "https://example.org/#/set/classic?deal=7KQ2MX",
  ])("reads the deal %j as ever", (text) => {
    expect(addressOf(text)).toMatch(/deal=/);
    expect(parseEntry(text, asked)).toEqual(parseInvitation(text));
  });

  test("names the fault in a room's link or a deal's code, and otherwise asks for its own kind", () => {
    const kindOf = (text) => parseEntry(text, asked).kind;
    expect(kindOf("#/room/K7M4Q")).toBe("roomLength");
    expect(kindOf("R00-7KQ2MX")).toBe("ranks");
    expect(kindOf("hello there")).toBe(asked === "room" ? "roomLength" : "code");
    expect(parseEntry("#/stats", asked)).toBeInstanceOf(Problem);
  });
});
