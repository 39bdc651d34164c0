import { range } from "../../engine/index.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Layout {
  board: Size;
  columns: number;
  rows: number;
  /** One slot, with its share of the gaps. */
  cell: Size;
  /** Slots fill column by column on a wide board, so that extra cards add a column and move none. */
  byColumn: boolean;
}

/** Beyond this a card is a strip, and more length does not make it easier to read. */
const LONGEST_ASPECT = 1.6;

/** The grid that makes `count` cards largest on the board. */
export function layOut(count: number, board: Size): Layout {
  const byColumn = board.width > board.height;
  const candidates = range(1, count + 1).map((across): Layout => {
    const along = Math.ceil(count / across);
    const [columns, rows] = byColumn ? [along, across] : [across, along];
    const [width, height] = [board.width / columns, board.height / rows];
    const cell = {
      width: Math.floor(Math.min(width, height * LONGEST_ASPECT)),
      height: Math.floor(Math.min(height, width * LONGEST_ASPECT)),
    };
    return { board, columns, rows, cell, byColumn };
  });
  const area = ({ cell }: Layout): number => cell.width * cell.height;
  // Grids of the same size differ a little by rounding; the first is kept unless clearly beaten.
  return candidates.reduce((best, next) => (area(next) > area(best) * 1.03 ? next : best));
}

/** Where a slot lies on the board, with the grid centred. */
export function boxOf({ board, columns, rows, cell, byColumn }: Layout, slot: number): Box {
  const column = byColumn ? Math.floor(slot / rows) : slot % columns;
  const row = byColumn ? slot % rows : Math.floor(slot / columns);
  return {
    x: Math.floor((board.width - columns * cell.width) / 2) + column * cell.width,
    y: Math.floor((board.height - rows * cell.height) / 2) + row * cell.height,
    ...cell,
  };
}
