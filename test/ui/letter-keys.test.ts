import { expect, it } from "vitest";
import { letterOf } from "../../src/ui/kit/use-keys.ts";

it.each([
  ["QWERTY", "n", "KeyN"],
  ["Dvorak", "n", "KeyL"],
  ["Russian", "т", "KeyN"],
  ["Arabic", "ى", "KeyN"],
  ["Hindi", "ल", "KeyN"],
])("finds N on a %s keyboard", (_, key, code) => {
  expect(letterOf({ key, code })).toBe("N");
});

it("takes no other Latin letter or sign for the one in its place", () => {
  expect(["b", "ğ", "'"].map((key) => letterOf({ key, code: "KeyN" }))).not.toContain("N");
});
