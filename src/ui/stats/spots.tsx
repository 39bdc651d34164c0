import type { JSX } from "preact";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { featuresOf, type Spot } from "../../play/set/blind-spots.ts";
import type { Verdict } from "../../play/set/weaknesses.ts";
import { Button } from "../kit/button.tsx";
import { Disclosure } from "../kit/disclosure.tsx";
import { FigureTable } from "../kit/figure-table.tsx";
import { Panel } from "../kit/panel.tsx";
import { BlindSpots, kindWords } from "./blind-spot.tsx";

const COLUMNS = ["kind", "taken", "expected", "there", "time"] as const;

/** How many finds of a game have a rival: always, and on average. */
const FINDS = { puzzle: 5, classic: 19 };

interface SpotsPanelProps {
  spots: readonly Spot[];
  verdict: Verdict;
}

export function SpotsPanel({ spots, verdict }: SpotsPanelProps): JSX.Element {
  const { named, findsWanted } = verdict;
  const byDifficulty = spots.toSorted(
    (a, b) => featuresOf(a.kind).length - featuresOf(b.kind).length,
  );
  const games = {
    puzzles: Math.ceil(findsWanted / FINDS.puzzle),
    classics: Math.ceil(findsWanted / FINDS.classic),
  };
  return (
    <Panel title={t("spots.title", { n: named.length })}>
      {named.length === 0 && (
        <small class="muted">{findsWanted > 0 ? t("spots.tooFew", games) : t("spots.none")}</small>
      )}
      <BlindSpots named={named}>
        <Button tone="primary" onClick={() => navigate("#/train")}>
          {t("spots.train")}
        </Button>
      </BlindSpots>
      {spots.length > 0 && (
        <Disclosure title={t("spots.table")}>
          <FigureTable
            columns={COLUMNS.map((column) => t(`spots.column.${column}`))}
            rows={byDifficulty.map(({ kind, taken, expected, there, time }) => [
              t("spots.kind", kindWords(kind)),
              taken,
              Math.round(expected),
              there,
              taken > 0 ? duration(time / taken) : "–",
            ])}
          />
          <small class="muted">{t("spots.key")}</small>
        </Disclosure>
      )}
    </Panel>
  );
}
