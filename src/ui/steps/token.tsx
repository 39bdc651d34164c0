import "./token.css";
import type { ComponentChildren, JSX } from "preact";
import { type Feature, itemAt, range, SetCard } from "../../engine/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { palette } from "../kit/appearance.ts";

const BOX = "M-13-13h26v26h-26z";
const STRIPES = "M-6.5-13v26M0-13v26M6.5-13v26";

/** One value of one feature, with none of the others: a patch of paint, a shape, pips or a swatch. */
export function Token({ feature, value }: { feature: Feature; value: number }): JSX.Element {
  return (
    <span class="token" data-feature={feature}>
      {feature === "shape" ? (
        <SetFace card={new SetCard(1, value, 1, 1)} edges={false} />
      ) : (
        <svg viewBox="-24 -18 48 36" aria-hidden="true">
          {DRAWINGS[feature]?.(value)}
        </svg>
      )}
    </span>
  );
}

const DRAWINGS: Partial<Record<Feature, (value: number) => ComponentChildren>> = {
  color: (value) =>
    palette.value === "mono" ? (
      <path class="token-edges" data-value={value} d="M-16-12v24.1M16-12v24.1" />
    ) : (
      <rect
        x={-20}
        y={-14}
        width={40}
        height={28}
        rx={6}
        style={{ fill: `var(--color-${value})` }}
      />
    ),
  count: (value) =>
    range(0, value).map((i) => <circle key={i} cx={15 * i - 7.5 * (value - 1)} r={5.8} />),
  fill: (value) => (
    <path
      class="token-swatch"
      data-value={value}
      d={itemAt([BOX, BOX + STRIPES, BOX], value - 1)}
    />
  ),
};
