import { describe, expect, it, vi } from "vitest";
import { MAX_BACKUP_BYTES, makeBackup, readBackup } from "../../../src/play/backup/file.ts";
import { MAX_LOG_LENGTH } from "../../../src/play/game/events.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { describeBadBackup } from "../../../src/ui/words/backup.ts";
import { contentsOf, read, sampleText } from "./helpers.ts";

const clean = sampleText().trim();
const indented = JSON.stringify(JSON.parse(clean), null, 4);
const DONE = "mbdlzeo0j47iaf";
const OPEN = "mbdm0b2ofsi5rh";

function edited(edit) {
  const backup = JSON.parse(clean);
  edit(backup.records, backup);
  return JSON.stringify(backup);
}

const withFields = (key, fields) => edited((records) => Object.assign(records[key], fields));
const withRecord = (key, value) => edited((records) => Object.assign(records, { [key]: value }));

it.each([
  ["re-indented", indented],
  ["with Windows line ends", `${indented}\n`.replaceAll("\n", "\r\n")],
  ["with a byte-order mark", `\uFEFF${clean}`],
  ["after blank lines", "\n".repeat(2000) + clean],
  [
    "in another order",
    edited((records, backup) => {
      backup.records = Object.fromEntries(Object.entries(records).reverse());
    }),
  ],
])("reads a backup %s like a clean one", async (_, text) => {
  expect(await contentsOf(text)).toEqual(await contentsOf(clean));
});

describe("a bad file", () => {
  const roll = { type: "roll", at: 0 };
  const NEWER = FORMAT_VERSION + 1;
  const exported = (key, record) => makeBackup(new Map([[key, record]]));
  const name = "x".repeat(100_000);
  const players = [name, ""].map((name) => ({ name, wait: 0 }));
  const longLog = Array(MAX_LOG_LENGTH + 1).fill(roll);
  it.each([
    ["nothing", "", /is empty/],
    ["blank lines", "\uFEFF \r\n", /is empty/],
    ["a picture", new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /not a Sets & Runs backup/],
    ["another app's JSON", '{"app":"other","version":9}', /not a Sets & Runs backup/],
    ["a list", "[]", /not a Sets & Runs backup/],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le"), /in UTF-8/],
    ["half a backup", clean.slice(0, clean.length / 2), /cut off/],
    ["all but the last byte", clean.slice(0, -1), /cut off/],
    ["a newer backup", makeBackup(new Map(), NEWER), /comes from a newer release/],
    ["a newer layout", `{"app":"sets-and-runs","version":${NEWER}}`, /comes from a newer release/],
    ["a newer game", exported(`game:${DONE}`, { version: NEWER }), /comes from a newer release/],
    ["a newer kind of record", exported("puzzle:1", { version: NEWER }), /comes from a newer/],
    ["a raised version", clean.replace('"version":1', '"version":9'), /damaged: it names a newer/],
    ["a game's raised version", withFields(`game:${DONE}`, { version: 9 }), /damaged: it names/],
    ["a long name in the settings", withFields("settings", { name }), /a name in it is longer/],
    ["a long name in a seat", withFields("settings", { players }), /a name in it is longer/],
    [
      "a friend's long name",
      withFields(`game:${DONE}`, { races: [{ name, moves: "" }] }),
      /a name/,
    ],
    [
      "a player's long name",
      withFields(`result:${DONE}`, { options: { game: "together", mode: "classic", players } }),
      /a name in it is longer/,
    ],
    ["an unknown kind of record", withRecord("puzzle:1", { version: 1 }), /damaged: what it holds/],
    ["no records", '{"app":"sets-and-runs","version":1,"exportedAt":0}', /damaged: what it holds/],
    ["a list of records", edited((_, backup) => Object.assign(backup, { records: [] })), /damaged/],
    ["Latin-1", Buffer.from(withFields("settings", { name: "Zoë" }), "latin1"), /not in UTF-8/],
    [
      "an unknown mode",
      withFields(`game:${OPEN}`, { options: { game: "set", mode: "x" } }),
      /damaged: one of its games/,
    ],
    ["an unknown field", withFields(`result:${DONE}`, { seats: 2 }), /damaged: one of its results/],
    ["a stray value", withRecord("note", "hello"), /damaged: what it holds/],
    ["a misfiled game", withFields(`game:${DONE}`, { id: "other" }), /damaged: one of its games/],
    [
      "a misfiled result",
      withFields(`result:${DONE}`, { id: "other" }),
      /damaged: one of its results/,
    ],
    ["an illegal move", withFields(`game:${OPEN}`, { log: [roll] }), /damaged: one of its games/],
    ["too long a log", withFields(`game:${OPEN}`, { log: longLog }), /damaged: one of its games/],
  ])("names the cause: %s", async (_, content, message) => {
    expect(describeBadBackup(await read(content))).toMatch(message);
  });

  it("is refused unread if it is too large", async () => {
    const refusal = await readBackup({ size: MAX_BACKUP_BYTES + 1 });
    expect(describeBadBackup(refusal)).toMatch(/too large.*250 MB/);
  });

  it.each([
    ["a film", new Uint8Array(100_000)],
    ["another program's JSON", JSON.stringify({ app: "other", rows: Array(100_000).fill(1) })],
  ])("is not loaded whole if it is %s", async (_, content) => {
    const file = new Blob([content]);
    const text = vi.spyOn(file, "arrayBuffer");
    expect((await readBackup(file)).fault).toBe("not-a-backup");
    expect(text).not.toHaveBeenCalled();
  });
});

describe("the replay outranks the file", () => {
  const stated = JSON.parse(clean).records[`result:${DONE}`];
  it.each([
    ["a better time", withFields(`result:${DONE}`, { elapsed: 1 })],
    ["a missing result", withRecord(`result:${DONE}`, undefined)],
    ["an end to a game in progress", withFields(`game:${OPEN}`, { endedAt: 5 })],
    ["a result for a game in progress", withRecord(`result:${OPEN}`, { ...stated, id: OPEN })],
  ])("on %s", async (_, text) => {
    const [read, wanted] = [await contentsOf(text), await contentsOf(clean)];
    expect([read.games, read.resultsWithoutGame()]).toEqual([wanted.games, []]);
  });
});

it("reports progress on a long file", async () => {
  const records = new Map(Array.from({ length: 500 }, (_, i) => [`damaged:x:${i}`, i]));
  const fractions = [];
  await readBackup(makeBackup(records), (fraction) => fractions.push(fraction));
  expect(fractions).toEqual([0.4, 0.8]);
});
