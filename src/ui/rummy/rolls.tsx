import type { JSX } from "preact";
import type { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { DieFace } from "../cards/die.tsx";
import { ofCards } from "../words/rummy.ts";

interface RollsProps {
  rounds: readonly { die: number; offer: readonly Card[] }[];
  /** The round in progress. */
  round: number;
}

/** Foresight's rolls, each in the colour of the cards that it will turn up. */
export function Rolls({ rounds, round }: RollsProps): JSX.Element {
  return (
    <div class="rolls" dir="ltr">
      {rounds.map(({ die, offer }, i) => (
        <span
          key={i}
          role="img"
          aria-label={t("foresight.round", { n: i + 1, die, ...ofCards(offer) })}
          data-round={i + 1}
          data-past={i + 1 < round || undefined}
        >
          <b>{i + 1}</b>
          <DieFace value={die} decorative />
        </span>
      ))}
    </div>
  );
}
