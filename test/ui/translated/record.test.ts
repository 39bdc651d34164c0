import { expect, it } from "vitest";
import { languageTags } from "../../../src/build/catalogues.ts";
import { advice, Readings } from "./record.js";

const TAGS = ["de", "fr"];
const ENGLISH = { play: "Play", share: "Share any Result" };

/** The record as it is once all was read, and the English has then become this. */
function after(english, tags = TAGS) {
  const record = new Readings(ENGLISH, TAGS, "");
  record.mark(TAGS, Object.keys(ENGLISH));
  return new Readings(english, tags, `${record}`);
}

it("every translation has been read since its English last changed", () => {
  const record = Readings.load();
  expect(["en", ...record.tags].sort()).toEqual(languageTags().toSorted());
  expect(record.stale(), advice(record)).toEqual([]);
});

it("a changed message is stale in each language until that one is marked", () => {
  const english = { ...ENGLISH, share: "Share a solo Result" };
  const record = after(english);
  expect(advice(record)).toContain("npm run translated -- de,fr share");
  record.mark(["de"], ["share"]);
  expect(new Readings(english, TAGS, `${record}`).stale()).toEqual(["fr share"]);
  record.mark(["fr"], ["share"]);
  expect(advice(record)).toBe("");
});

it("a new message or language is stale, and one that has gone is forgotten", () => {
  expect(after({ ...ENGLISH, undo: "Undo" }).stale()).toEqual(["de,fr undo"]);
  expect(after(ENGLISH, [...TAGS, "it"]).stale()).toEqual(["it play share"]);
  expect(`${after({ play: "Play" }, ["fr"])}`).toMatch(/^play \w{8} fr\n$/);
});

it.each([
  [["xx"], ["play"], '"xx" is none of the translations'],
  [["de"], ["plya"], 'no message "plya"'],
  [["de"], [], "Name the messages"],
])("marking %j for %j is refused", (tags, ids, cause) => {
  expect(() => after(ENGLISH).mark(tags, ids)).toThrow(cause);
});
