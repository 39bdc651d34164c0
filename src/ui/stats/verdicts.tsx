import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Verdict } from "../../play/links/race.ts";
import { FigureTable } from "../kit/figure-table.tsx";

const VERDICTS = ["won", "lost", "tied"] as const;

interface VerdictTableProps {
  heading: string;
  rows: readonly [name: string, record: Record<Verdict, number>][];
}

/** The games won, lost and tied against each of several opponents. */
export function VerdictTable({ heading, rows }: VerdictTableProps): JSX.Element {
  return (
    <FigureTable
      columns={[heading, ...VERDICTS.map((verdict) => t("stats.verdict", { verdict }))]}
      rows={rows.map(([name, record]) => [
        name,
        ...VERDICTS.map((verdict) => t("stats.number", { n: record[verdict] })),
      ])}
    />
  );
}
