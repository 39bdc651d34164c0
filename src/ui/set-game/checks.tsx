import "./checks.css";
import { Check, X } from "@lucide/icons";
import type { JSX } from "preact";
import { type AnySetCard, FEATURES, type Feature, range, SetCard } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { palette } from "../kit/appearance.ts";
import { Icon } from "../kit/icon.tsx";
import { featureNames, valueName } from "../words/set-features.ts";

interface ChecksProps {
  cards: readonly AnySetCard[];
  /** How many of them have been chosen. Any other is the card to look for. */
  chosen: number;
}

/** The rule in pictures: each feature by itself, over up to three cards. */
export function FeatureChecks({ cards, chosen }: ChecksProps): JSX.Element {
  return (
    <ul class="checks">
      {FEATURES.map((feature) => {
        const values = cards.map((card) => card[feature]);
        const kinds = values.length === 3 ? new Set(values).size : undefined;
        return (
          <li key={feature} data-broken={kinds === 2 || undefined} aria-hidden={!kinds}>
            <span class="samples">
              <span>{featureNames([feature])} </span>
              <span dir="ltr" aria-hidden="true">
                {range(0, 3).map((place) => (
                  <span key={place} data-sought={place >= chosen || undefined}>
                    <Sample feature={feature} value={values[place]} />
                  </span>
                ))}
              </span>
            </span>
            <span class="spoken">
              {series(values.map((value) => valueName(feature, value, 1)))}{" "}
            </span>
            <small>
              {kinds && <Icon of={kinds === 2 ? X : Check} />}
              {kinds && t("lesson.set.values", { n: kinds })}{" "}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

/** One value of one feature, with nothing else of its card. */
function Sample({ feature, value }: { feature: Feature; value: number | undefined }): JSX.Element {
  if (!value || feature === "count") return <>{value}</>;
  if (feature === "shape") return <SetFace card={new SetCard(1, value, 1, 1)} edges={false} wide />;
  const isEdge = feature === "color" && palette.value === "mono";
  return <i data-sample={`${isEdge ? "edge" : feature} ${value}`} />;
}
