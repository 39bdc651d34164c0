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

/** The style that puts a child of a grid on a spot. It stays the same as the grid grows. */
export function onGrid({ column, row, dx, dy }: Spot): string {
  const along = (cells: number, cell: string, px: number): string =>
    `calc(${cells} * var(${cell}) + ${px}px)`;
  return `left:${along(column, "--width", dx)};top:${along(row, "--height", dy)}`;
}
