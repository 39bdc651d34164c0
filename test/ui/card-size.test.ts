import { expect, it } from "vitest";
import { cardIn } from "../../src/ui/rummy/use-card-size.ts";

it.each([
  [69, 34, "low"],
  [86, 49, "wide"],
  [48, 72, "upright"],
  [139, 75, "large"],
  [86, 170, "large"],
])("fits a card into a cell of %i×%i, with a %s face", (cellWidth, cellHeight, expected) => {
  const { width, height, face } = cardIn(cellWidth, cellHeight);
  expect([width < cellWidth, height < cellHeight, face]).toEqual([true, true, expected]);
  const proportion = Math.max(width / height, height / width);
  expect(proportion).toBeGreaterThan(1.29);
  expect(proportion).toBeLessThan(2);
});
