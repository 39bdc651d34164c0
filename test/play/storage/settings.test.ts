import { expect, it } from "vitest";
import { inksOf } from "../../../src/play/storage/inks.ts";
import { readSettings } from "../../../src/play/storage/settings.ts";

it.each([[undefined], [null], [7], ["text"], [[]], [{}]])("%j gives the defaults", (raw) => {
  expect(readSettings(raw)).toMatchObject({ mode: "classic", theme: "system" });
});

it("a damaged setting does not cost the others", () => {
  expect(readSettings({ mode: "twelve", theme: "sepia" })).toMatchObject({
    mode: "twelve",
    theme: "system",
  });
  expect(readSettings({ mode: "speed", theme: "dark" })).toMatchObject({
    mode: "classic",
    theme: "dark",
  });
});

it.each([
  [["red", "red", "blue", "gold"]],
  [["red", "blue", "gold"]],
  [["red", "blue", "gold", "mauve"]],
  ["red"],
])("the inks %j give way to the usual ones", (inks) => {
  const settings = readSettings({ palette: "own", inks });
  expect(inksOf(settings)).toEqual(["red", "green", "purple", "orange"]);
});
