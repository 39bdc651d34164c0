import { range } from "../../engine/index.ts";
import type { Settings } from "../../play/storage/settings.ts";
import type { Box, Size } from "../table/boxes.ts";

export type Lie = Settings["lie"];

export interface Layout {
  board: Size;
  columns: number;
  rows: number;
  /** One slot, with its share of the gaps. */
  cell: Size;
  /** Slots fill column by column on a wide board, so extra cards add a column and move none. */
  byColumn: boolean;
  /** Whether the first row, or column, is kept for cards that lie apart. */
  hasApart: boolean;
}

/** Beyond this a card is a strip, and more length does not make it easier to read. */
const LONGEST_ASPECT = 1.6;

/** Short of this it is a tile, with its symbols small in the middle. */
const SHORTEST_ASPECT = 1.2;
/** The room between the table and the cards apart from it. */
const APART_GAP = 18;

/** The grid that makes `count` cards largest on the board, after a line for `apart` more. */
export function layOut(count: number, board: Size, apart = 0, lie?: Lie): Layout {
  const byColumn = board.width > board.height;
  const hasApart = apart > 0;
  const gap = hasApart ? APART_GAP : 0;
  const candidates = range(apart || 1, count + 1).map((across): Layout => {
    const along = Math.ceil(count / across) + Number(hasApart);
    const [columns, rows] = byColumn ? [along, across] : [across, along];
    const width = (board.width - (byColumn ? gap : 0)) / columns;
    const height = (board.height - (byColumn ? 0 : gap)) / rows;
    const cell = cardIn({ width, height }, lie);
    return { board, columns, rows, cell, byColumn, hasApart };
  });
  // A hole in the last line is lost room too.
  const area = ({ cell, columns, rows }: Layout): number => {
    const across = byColumn ? rows : columns;
    const slots = across * Math.ceil(count / across);
    return (cell.width * cell.height * count) / slots;
  };
  // Cards come in threes, so three across keeps them in place. It is kept unless clearly beaten.
  const threeAcross = candidates.find(({ columns, rows }) => (byColumn ? rows : columns) === 3);
  const worth = (layout: Layout): number => area(layout) * (layout === threeAcross ? 1.03 : 1);
  return candidates.reduce((best, next) => (worth(next) > worth(best) ? next : best));
}

/** The largest shape of a card, upright or on its side, that fits in the room. */
function cardIn(room: Size, lie: Lie): Size {
  const isSideways = lie ? lie === "sideways" : room.width > room.height;
  const [short, long] = isSideways ? [room.height, room.width] : [room.width, room.height];
  const across = Math.floor(Math.min(short, long / SHORTEST_ASPECT));
  const along = Math.floor(Math.min(long, short * LONGEST_ASPECT));
  return isSideways ? { width: along, height: across } : { width: across, height: along };
}

/** Where one of the table's slots lies on the board. */
export function boxOf(layout: Layout, slot: number): Box {
  const across = layout.byColumn ? layout.rows : layout.columns;
  return boxAt(layout, slot % across, Math.floor(slot / across) + Number(layout.hasApart));
}

/** Where one of `count` cards apart lies, centred in their line. */
export function apartBoxOf(layout: Layout, place: number, count: number): Box {
  return boxAt(layout, place + ((layout.byColumn ? layout.rows : layout.columns) - count) / 2, 0);
}

function boxAt(
  { board, columns, rows, cell, byColumn, hasApart }: Layout,
  place: number,
  line: number,
): Box {
  const shift = hasApart ? (line > 0 ? APART_GAP : -APART_GAP) / 2 : 0;
  const [column, row] = byColumn ? [line, place] : [place, line];
  return {
    x: Math.floor(board.width / 2 + (column - columns / 2) * cell.width + (byColumn ? shift : 0)),
    y: Math.floor(board.height / 2 + (row - rows / 2) * cell.height + (byColumn ? 0 : shift)),
    ...cell,
  };
}
