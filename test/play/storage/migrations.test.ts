import { describe, expect, it } from "vitest";
import { decode, encode, parseKey } from "../../../src/play/storage/formats.ts";
import { sampleText } from "../backup/helpers.ts";

const { records } = JSON.parse(sampleText("v1-full.json"));
const raced = Object.values(records).find(({ race }) => race);
const save = decode("game", raced.id, raced);

it("writes every record of version 1 back as it was", () => {
  for (const [key, raw] of Object.entries(records)) {
    const { kind, id } = parseKey(key);
    expect(encode(kind, decode(kind, id, raw)), key).toEqual(raw);
  }
});

describe("version 2 is written only for", () => {
  it.each([
    ["a paused game", "game", { ...save, paused: true }],
    ["a second race", "game", { ...save, races: [raced.race, { name: "B", moves: "1-" }] }],
    ["a number of ranks", "settings", { mode: "classic", ranks: 20 }],
  ])("%s", (_, kind, record) => {
    const stored = encode(kind, record);
    expect(stored.version).toBe(2);
    expect(decode(kind, undefined, stored)).toEqual(record);
  });

  it.each([
    ["mode", { options: { game: "set", mode: "marathon" } }],
    ["event", { log: [{ type: "claim", at: 0 }] }],
  ])("a game with a %s that version 1 did not have", (_, fields) => {
    expect(encode("game", { ...save, ...fields }).version).toBe(2);
  });
});
