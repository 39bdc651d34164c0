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

const [OVAL, SOLID] = [2, 1];

/** The rule in pictures: each feature by itself, over up to three cards. */
export function FeatureChecks({ cards }: { cards: readonly AnySetCard[] }): JSX.Element {
  return (
    <ul class="checks">
      {FEATURES.map((feature) => {
        const values = cards.map((card) => card[feature]);
        const kinds = values.length === 3 ? new Set(values).size : undefined;
        const name = featureNames([feature]);
        return (
          <li key={feature} data-broken={kinds === 2 || undefined} aria-hidden={!kinds}>
            <span class="samples" dir="ltr" aria-hidden="true" data-feature={feature}>
              {range(0, 3).map((place) => (
                <Sample key={place} feature={feature} value={values[place]} />
              ))}
            </span>
            <span class="spoken">
              {name} {series(values.map((value) => valueName(feature, value, 1)))}{" "}
            </span>
            <small>
              {kinds && <Icon of={kinds === 2 ? X : Check} />}
              {kinds ? t("lesson.set.values", { n: kinds }) : name}{" "}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

/** One value of one feature, with nothing else of its card. */
function Sample({ feature, value }: { feature: Feature; value: number | undefined }): JSX.Element {
  if (!value || feature === "count") return <span>{value}</span>;
  const of = (own: Feature, plain: number): number => (feature === own ? value : plain);
  const card = new SetCard(1, of("shape", OVAL), of("color", 1), of("fill", SOLID));
  const edges = feature === "color" && palette.value === "mono";
  return <SetFace card={card} edges={edges} wide />;
}
