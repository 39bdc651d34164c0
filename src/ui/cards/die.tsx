import "./die.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";

/** Which places of a three-by-three grid hold a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function DieFace({
  value,
  decorative,
}: {
  value: number | undefined;
  decorative?: boolean;
}): JSX.Element {
  return (
    <svg
      class="die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={t("rummy.die", { value: value ?? 0 })}
      aria-hidden={decorative}
      data-value={value}
    >
      <rect x="1" y="1" width="38" height="38" rx="9" />
      {PIPS[value ?? 0]?.map((place) => (
        <circle
          key={place}
          cx={11 + 9 * (place % 3)}
          cy={11 + 9 * Math.floor(place / 3)}
          r={value === 1 ? 5.5 : 3.6}
        />
      ))}
    </svg>
  );
}
