import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const UI = new URL("../../src/ui/", import.meta.url);
/** A search of all that is inside an element which every game has round its cards. */
const DEEP_SEARCH = /(?<![\w-])(main(\[[^\]]*\])?|\.frame|\.board):has\((?!>)/;

// The browser would restyle the whole table whenever a move added or removed any element in it.
test("no style looks through the whole of every game's screen", () => {
  const sheets = readdirSync(UI, { recursive: true }).filter((file) => file.endsWith(".css"));
  const lines = sheets.flatMap((file) => readFileSync(new URL(file, UI), "utf8").split("\n"));
  expect(lines).toContain(".frame {");
  expect(lines.filter((line) => DEEP_SEARCH.test(line))).toEqual([]);
});
