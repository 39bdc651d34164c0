import fc from "fast-check";
import { expect, it } from "vitest";
import { boxAt, layOut, spotOf } from "../../src/ui/set/layout.ts";

const counts = fc.integer({ min: 1, max: 21 });
const side = fc.integer({ min: 200, max: 1400 });
const boards = fc.record({ width: side, height: side });
const forAllTables = (check) => fc.assert(fc.property(counts, boards, check), { seed: 1 });

function boxesOf(count, board) {
  const layout = layOut(count, board);
  return Array.from({ length: count }, (_, n) => boxAt(layout, spotOf(layout, n)));
}

it.each([
  [12, 382, 680, 3, 4],
  [9, 382, 720, 3, 3],
  [21, 382, 680, 3, 7],
  [12, 690, 340, 4, 3],
  [12, 900, 300, 6, 2],
  [12, 1000, 650, 4, 3],
  [15, 690, 340, 5, 3],
])("lays %i cards on %i×%i in %i columns and %i rows", (count, width, height, columns, rows) => {
  expect(layOut(count, { width, height })).toMatchObject({ columns, rows });
});

it("keeps every slot on the board, and clear of the others", () => {
  forAllTables((count, board) => {
    const boxes = boxesOf(count, board);
    for (const a of boxes) {
      expect(Math.min(a.x, a.y)).toBeGreaterThanOrEqual(0);
      expect(a.x + a.width).toBeLessThanOrEqual(board.width);
      expect(a.y + a.height).toBeLessThanOrEqual(board.height);
      const meets = (b) => Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
      expect(boxes.filter(meets)).toEqual([a]);
    }
  });
});

it("makes cards about as large as any grid can, and never strips or squares", () => {
  forAllTables((count, board) => {
    const { width, height } = layOut(count, board).cell;
    expect(Math.max(width, height)).toBeLessThanOrEqual(1.6 * (Math.min(width, height) + 1));
    expect(Math.max(width, height) + 1).toBeGreaterThanOrEqual(1.2 * Math.min(width, height));
    for (let columns = 1; columns <= count; columns++) {
      const room = [board.width / columns, board.height / Math.ceil(count / columns)];
      const [short, long] = [Math.min(...room), Math.max(...room)];
      // Either way round, a grid with a hole counts for that much less.
      const fullness = count / (columns * Math.ceil(count / columns));
      const rival =
        Math.floor(Math.min(short, long / 1.2)) * Math.floor(Math.min(long, 1.6 * short));
      expect(width * height * 1.03).toBeGreaterThanOrEqual(rival * fullness);
    }
  });
});

it("fills a tall board row by row, and a wide one column by column", () => {
  const [first, second] = boxesOf(12, { width: 382, height: 680 });
  expect(second).toEqual({ ...first, x: first.x + first.width });
  const [top, below] = boxesOf(12, { width: 690, height: 340 });
  expect(below).toEqual({ ...top, y: top.y + top.height });
});

it.each(["upright", "sideways"])("lays every card %s when asked, and all on the board", (lie) => {
  forAllTables((count, board) => {
    const { cell, columns, rows } = layOut(count, board, 0, lie);
    const [short, long] = lie === "upright" ? [cell.width, cell.height] : [cell.height, cell.width];
    expect(long).toBeGreaterThan(short);
    expect(long).toBeLessThanOrEqual(1.6 * (short + 1));
    expect(columns * cell.width).toBeLessThanOrEqual(board.width);
    expect(rows * cell.height).toBeLessThanOrEqual(board.height);
  });
});
