import type { JSX } from "preact";
import { type Feature, SetCard } from "../../engine/index.ts";
import { featuresOf, hasEnoughData, type Spot } from "../../play/stats/blind-spots.ts";
import { Figure } from "../controls/cards.tsx";
import { FigureTable } from "../controls/figure-table.tsx";
import { Panel } from "../controls/page.tsx";
import { kindName, spots as words } from "../words/stats.ts";

export function SpotsPanel({ spots }: { spots: readonly Spot[] }): JSX.Element {
  const blind = spots.filter(({ isBlind }) => isBlind);
  const byDifficulty = spots.toSorted(
    (a, b) => featuresOf(a.kind).length - featuresOf(b.kind).length,
  );
  return (
    <Panel title={words.title}>
      {blind.length === 0 && <p>{hasEnoughData(spots) ? words.none : words.tooFew}</p>}
      {blind.map((spot) => (
        <Figure key={spot.kind} cards={exampleOf(spot.kind)} caption={words.blind(spot)} />
      ))}
      {blind.length > 0 && (
        <a class="button" href="#/train">
          {words.train}
        </a>
      )}
      {spots.length > 0 && (
        <details>
          <summary>{words.table}</summary>
          <FigureTable
            columns={words.columns}
            rows={byDifficulty.map((spot) => [
              kindName(spot.kind),
              spot.taken,
              spot.there,
              words.time(spot),
            ])}
          />
        </details>
      )}
    </Panel>
  );
}

function exampleOf(kind: number): SetCard[] {
  return [1, 2, 3].map((value) => {
    const of = (feature: Feature): number => (featuresOf(kind).includes(feature) ? value : 2);
    return new SetCard(of("count"), of("shape"), of("color"), of("fill"));
  });
}
