import "./blind-spot.css";
import type { ComponentChildren, JSX } from "preact";
import { FEATURES, type Feature, SetCard } from "../../engine/index.ts";
import { featuresOf } from "../../play/set/blind-spots.ts";
import { Cards } from "../cards/cards.tsx";
import { featureNames } from "../words/set-features.ts";

interface BlindSpotProps {
  kind: number;
  caption: string;
  children?: ComponentChildren;
}

/** A kind of set, shown by an example. */
export function BlindSpot({ kind, caption, children }: BlindSpotProps): JSX.Element {
  const example = [1, 2, 3].map((value) => {
    const of = (feature: Feature): number => (featuresOf(kind).includes(feature) ? value : 2);
    return new SetCard(of("count"), of("shape"), of("color"), of("fill"));
  });
  return (
    <div class="blind-spot">
      <Cards cards={example} />
      <small class="muted">{caption}</small>
      {children}
    </div>
  );
}

/** What a message needs to name a kind of set. */
export function kindWords(kind: number): { all: boolean; features: string } {
  const features = featuresOf(kind);
  return { all: features.length === FEATURES.length, features: featureNames(features) };
}
