import { range } from "../../engine/index.ts";
import type { Settings } from "../../play/storage/settings.ts";
import type { Box, Size } from "../table/boxes.ts";

export type Lie = Settings["lie"];

export interface Layout {
  board: Size;
  columns: number;
  rows: number;
  /** One card, with its share of the gaps. */
  cell: Size;
  /** Cards fill column by column on a wide board, so extra cards add a column and move none. */
  byColumn: boolean;
  /** Whether the first row, or column, is kept for cards that lie apart. */
  hasApart: boolean;
}

/** A cell of the grid, and how far it is pushed aside by the gap around the cards apart. */
export interface Spot {
  column: number;
  row: number;
  dx: number;
  dy: number;
}

export const CORNER: Spot = { column: 0, row: 0, dx: 0, dy: 0 };

/** Beyond this a card is a strip, and more length does not make it easier to read. */
const LONGEST_ASPECT = 1.6;

/** Short of this it is a tile, with its symbols small in the middle. */
const SHORTEST_ASPECT = 1.2;
/** The room between the table and the cards apart from it. */
const APART_GAP = 18;

/** The letters of a keyboard. */
export const KEY_ROWS = 3;
const KEY_COLUMNS = 10;

/**
 * The grid that makes `count` cards largest on the board, after a line for `apart` more. One that
 * `isKeyed` has no more rows or columns than a keyboard's letters, so that they can have its shape.
 */
export function layOut(count: number, board: Size, apart = 0, lie?: Lie, isKeyed = false): Layout {
  const byColumn = isKeyed || board.width > board.height;
  const hasApart = apart > 0;
  const fewest = apart || (isKeyed ? Math.min(Math.ceil(count / KEY_COLUMNS), KEY_ROWS) : 1);
  const candidates = range(fewest, (isKeyed ? KEY_ROWS : count) + 1).map((across): Layout => {
    const along = Math.ceil(count / across) + Number(hasApart);
    const [columns, rows] = byColumn ? [along, across] : [across, along];
    return fitted({ columns, rows, byColumn, hasApart }, board, lie);
  });
  // A hole in the last line is lost room too.
  const area = ({ cell, columns, rows }: Layout): number => {
    const across = byColumn ? rows : columns;
    const cells = across * Math.ceil(count / across);
    return (cell.width * cell.height * count) / cells;
  };
  // Cards come in threes, so three across keeps them in place. It is kept unless clearly beaten.
  const threeAcross = candidates.find(({ columns, rows }) => (byColumn ? rows : columns) === 3);
  const worth = (layout: Layout): number => area(layout) * (layout === threeAcross ? 1.03 : 1);
  return candidates.reduce((best, next) => (worth(next) > worth(best) ? next : best));
}

type Shape = Omit<Layout, "board" | "cell">;

function fitted(shape: Shape, board: Size, lie: Lie): Layout {
  const { x, y } = gapsOf(shape);
  const room = {
    width: (board.width - x) / shape.columns,
    height: (board.height - y) / shape.rows,
  };
  return { ...shape, board, cell: cardIn(room, lie) };
}

/** The same grid, on a board of this size. */
export function onBoard(layout: Layout, board: Size): Layout {
  return fitted(layout, board, isSideways(layout) ? "sideways" : "upright");
}

export function isSideways({ cell }: Layout): boolean {
  return cell.width > cell.height;
}

export function isSameGrid(a: Layout, b: Layout): boolean {
  const isSameWay = a.byColumn === b.byColumn && isSideways(a) === isSideways(b);
  return isSameWay && a.columns === b.columns && a.rows === b.rows;
}

/** The room between the table and the cards apart, along each axis. */
export function gapsOf({ byColumn, hasApart }: Shape): { x: number; y: number } {
  const gap = hasApart ? APART_GAP : 0;
  return byColumn ? { x: gap, y: 0 } : { x: 0, y: gap };
}

/** The largest card, upright or on its side, that fits in the room. `table.css` sizes it alike. */
function cardIn(room: Size, lie: Lie): Size {
  const isWide = lie ? lie === "sideways" : room.width > room.height;
  const [short, long] = isWide ? [room.height, room.width] : [room.width, room.height];
  const across = Math.floor(Math.min(short, long / SHORTEST_ASPECT));
  const along = Math.floor(Math.min(long, short * LONGEST_ASPECT));
  return isWide ? { width: along, height: across } : { width: across, height: along };
}

/** Where the table's `n`th card lies. */
export function spotOf(layout: Layout, n: number): Spot {
  const across = layout.byColumn ? layout.rows : layout.columns;
  return spotAt(layout, n % across, Math.floor(n / across) + Number(layout.hasApart));
}

/** Where the `n`th of `count` cards apart lies, centred in their line. */
export function apartSpotOf(layout: Layout, n: number, count: number): Spot {
  return spotAt(layout, n + ((layout.byColumn ? layout.rows : layout.columns) - count) / 2, 0);
}

function spotAt(layout: Layout, place: number, line: number): Spot {
  const [column, row] = layout.byColumn ? [line, place] : [place, line];
  const [{ x, y }, side] = [gapsOf(layout), line > 0 ? 0.5 : -0.5];
  return { column, row, dx: side * x, dy: side * y };
}

/** Where a spot is on the board. */
export function boxAt({ board, columns, rows, cell }: Layout, { column, row, dx, dy }: Spot): Box {
  return {
    x: Math.floor(board.width / 2 + (column - columns / 2) * cell.width + dx),
    y: Math.floor(board.height / 2 + (row - rows / 2) * cell.height + dy),
    ...cell,
  };
}
