import "./figure-table.css";
import type { ComponentChild, JSX } from "preact";

interface FigureTableProps {
  columns: readonly string[];
  /** Each row's name, then its figures. */
  rows: readonly (readonly [name: string | number, ...figures: ComponentChild[]])[];
}

export function FigureTable({ columns, rows }: FigureTableProps): JSX.Element {
  return (
    <table class="figures">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, i) => (
              <td key={i}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
