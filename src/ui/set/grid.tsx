import type { HTMLAttributes, JSX } from "preact";
import { gapsOf, isSideways, type Layout, type Spot } from "./layout.ts";

/** A box as large as a layout's cells together, in the middle of the board. */
export function Grid({
  layout,
  ...attributes
}: HTMLAttributes<HTMLDivElement> & { layout: Layout }): JSX.Element {
  const { x, y } = gapsOf(layout);
  return (
    <div
      data-grid={isSideways(layout) ? "sideways" : "upright"}
      style={`--columns:${layout.columns};--rows:${layout.rows};--gap-x:${x}px;--gap-y:${y}px`}
      {...attributes}
    />
  );
}

/** The style that puts a child of a grid on a spot, or over all from there to the `last`. */
export function onGrid({ columns, rows }: Layout, spot: Spot, last = spot): string {
  const along = (cells: number, of: number, px = 0): string =>
    px ? `calc(${(100 * cells) / of}% + ${px}px)` : `${(100 * cells) / of}%`;
  return [
    `left:${along(spot.column, columns, spot.dx)}`,
    `top:${along(spot.row, rows, spot.dy)}`,
    `width:${along(last.column - spot.column + 1, columns)}`,
    `height:${along(last.row - spot.row + 1, rows)}`,
  ].join(";");
}
