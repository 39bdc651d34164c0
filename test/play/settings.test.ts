import { expect, it } from "vitest";
import { readSettings } from "../../src/play/settings.ts";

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
