import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/engine/index.ts";
import { makeBackup } from "../../../src/play/backup/file.ts";
import { read, sampleText } from "./helpers.ts";

const first = sampleText("v1.json").trim();
const second = sampleText("v2-full.json").trim();
const today = await makeBackup(new Map(Object.entries(JSON.parse(first).records))).text();
const DAMAGED = ["damaged", "cut-off", "false-version"];

const verdictOn = (text) => read(text).then((found) => found.fault ?? found.integrity);

/** A digit becomes a digit and a letter a letter, since most other changes only break the JSON. */
function changed(text, at, random) {
  const others = (/\d/.test(text[at]) ? "0123456789" : "abcxyzABC").replace(text[at], "");
  return text.slice(0, at) + others[random(others.length)] + text.slice(at + 1);
}

async function verdictsOn(text, places) {
  const random = seededRandom("changes");
  const verdicts = new Set();
  for (const at of places(random)) verdicts.add(await verdictOn(changed(text, at, random)));
  return [...verdicts].filter((verdict) => !DAMAGED.includes(verdict)).sort();
}

describe.each([
  ["today's", today, "intact", ["changed"]],
  ["the second release's", second, "intact", ["changed"]],
  // With no checksum, the player is told that a change can't be ruled out.
  ["the first release's", first, "unknown", ["changed", "unknown"]],
])("%s backup", (_, text, clean, asked) => {
  it("is as it was after being re-indented and saved on Windows", async () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}\n`.replaceAll("\n", "\r\n");
    expect([await verdictOn(text), await verdictOn(saved)]).toEqual([clean, clean]);
  });

  it("is damaged, or asked about, after each of 300 changes of one character", async () => {
    const start = text.indexOf('"records"');
    const places = (random) =>
      Array.from({ length: 300 }, () => start + random(text.length - start));
    expect(await verdictsOn(text, places)).toEqual(asked);
  });

  it("is never taken for a newer release's because a version has changed", async () => {
    for (const { index } of text.matchAll(/(?<="version":)\d/g))
      expect(DAMAGED).toContain(
        await verdictOn(`${text.slice(0, index)}9${text.slice(index + 1)}`),
      );
  });
});

it("notices a change to any character before the records", async () => {
  const places = () => Array(today.indexOf('"records"')).keys();
  expect(await verdictsOn(today, places)).toEqual(["changed"]);
});

it("notices, with no checksum, a daily game that was moved to another day", async () => {
  const full = sampleText("v1-full.json");
  expect(await verdictOn(full)).toBe("unknown");
  expect(await verdictOn(full.replace('"day":"2026-03-08"', '"day":"2026-03-09"'))).toBe("changed");
});
