import "./blind-spot.css";
import type { ComponentChildren, JSX } from "preact";
import { FEATURES, type Feature, SetCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { featuresOf } from "../../play/set/blind-spots.ts";
import type { Weakness } from "../../play/set/weaknesses.ts";
import { Cards } from "../cards/cards.tsx";
import { featureNames } from "../words/set-features.ts";

interface BlindSpotsProps {
  named: readonly Weakness[];
  /** What to do about them, which goes beside the last. */
  children?: ComponentChildren;
}

/** Each sort of set that is passed over, shown by an example. */
export function BlindSpots({ named, children }: BlindSpotsProps): JSX.Element {
  return (
    <>
      {named.map(({ span, example }, i) => {
        const { all, features } = kindWords(example);
        return (
          <div key={example} class="blind-spot">
            <Cards cards={setOf(example)} />
            <small class="muted">{t("spots.blind", { span: all ? "all" : span, features })}</small>
            {i === named.length - 1 && children}
          </div>
        );
      })}
    </>
  );
}

function setOf(kind: number): SetCard[] {
  return [1, 2, 3].map((value) => {
    const of = (feature: Feature): number => (featuresOf(kind).includes(feature) ? value : 2);
    return new SetCard(of("count"), of("shape"), of("color"), of("fill"));
  });
}

/** What a message needs to name a kind of set. */
export function kindWords(kind: number): { all: boolean; features: string } {
  const features = featuresOf(kind);
  return { all: features.length === FEATURES.length, features: featureNames(features) };
}
