import { expect, it } from "vitest";
import { SET_MODES } from "../../src/engine/index.ts";
import { callIn, togetherStatus } from "../../src/ui/words/together.ts";
import { start, viewOf } from "../play/support/games.ts";

it.each([
  [[0, 0], "Press your button, then tap 3 cards."],
  [[0, 10], "When your button says “Set!”, press it."],
  [[5, 5], "When your button says “Set!”, press it."],
])("players with waits of %j are told: %s", (waits, status) => {
  const players = waits.map((wait) => ({ name: "", wait }));
  const options = { game: "together", mode: "classic", players };
  expect(togetherStatus(options, viewOf(start(options)))).toBe(status);
});

it.each([
  ["classic", "Set!"],
  ["quad", "Quad!"],
])("a seat in %s calls %s", (mode, call) => expect(callIn(SET_MODES[mode])).toBe(call));
