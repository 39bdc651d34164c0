import type { JSX } from "preact";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { openTab } from "../../platform/history.ts";
import { featuresOf, hasEnoughData, type Spot } from "../../play/set/blind-spots.ts";
import { Button } from "../kit/button.tsx";
import { Disclosure } from "../kit/disclosure.tsx";
import { FigureTable } from "../kit/figure-table.tsx";
import { Panel } from "../kit/panel.tsx";
import { BlindSpot, kindWords } from "./blind-spot.tsx";

const COLUMNS = ["kind", "taken", "expected", "there", "time"] as const;

export function SpotsPanel({ spots }: { spots: readonly Spot[] }): JSX.Element {
  const blind = spots.filter(({ isBlind }) => isBlind);
  const byDifficulty = spots.toSorted(
    (a, b) => featuresOf(a.kind).length - featuresOf(b.kind).length,
  );
  return (
    <Panel title={t("spots.title", { n: blind.length })}>
      {blind.length === 0 && (
        <small class="muted">{t(hasEnoughData(spots) ? "spots.none" : "spots.tooFew")}</small>
      )}
      {blind.map(({ kind }, i) => (
        <BlindSpot key={kind} kind={kind} caption={t("spots.blind", kindWords(kind))}>
          {i === blind.length - 1 && (
            <Button tone="primary" onClick={() => openTab("#/train")}>
              {t("spots.train")}
            </Button>
          )}
        </BlindSpot>
      ))}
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
