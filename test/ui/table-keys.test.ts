import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { tableKey } from "../../src/ui/set/keys.ts";
import { layOut, spotOf } from "../../src/ui/set/layout.ts";

vi.mock("../../src/platform/keyboard.ts", () => ({}));

const KEYBOARD = [
  "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP",
  "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon",
  "KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash",
].map((row) => row.split(" "));

test("each card's key lies where the card does, on any board", () => {
  const side = fc.integer({ min: 200, max: 2400 });
  const tables = fc.record({
    count: fc.integer({ min: 3, max: 30 }),
    board: fc.record({ width: side, height: side }),
    apart: fc.constantFrom(0, 3),
    lie: fc.constantFrom(undefined, "upright", "sideways"),
  });
  const check = ({ count, board, apart, lie }) => {
    const layout = layOut(count, board, apart, lie, true);
    const slots = Array.from({ length: count }, (_, n) => n);
    const spots = slots.map((n) => spotOf(layout, n));
    const keys = spots.map(({ row, column }) => KEYBOARD[row][column - spots[0].column]);
    expect(keys).not.toContain(undefined);
    expect(slots.map((n) => tableKey(layout, n))).toEqual(keys);
  };
  fc.assert(fc.property(tables, check), { seed: 1, numRuns: 500 });
});
