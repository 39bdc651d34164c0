import { expect, it } from "vitest";
import { readSettings } from "../../src/play/settings.ts";

it.each([[undefined], [null], [7], ["text"], [[]], [{}]])("%j gives the defaults", (raw) => {
  expect(readSettings(raw)).toMatchObject({ mode: "classic", ranks: 13 });
});

it("a damaged setting does not cost the others", () => {
  expect(readSettings({ mode: "twelve", ranks: 2 })).toMatchObject({ mode: "twelve", ranks: 13 });
  expect(readSettings({ mode: "speed", ranks: 5 })).toMatchObject({ mode: "classic", ranks: 5 });
});
