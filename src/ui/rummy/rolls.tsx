import type { JSX } from "preact";
import type { ShownRound } from "../../play/rummy/foresight.ts";
import { DieFace } from "../cards/die.tsx";
import { describeRound } from "../words/rummy.ts";

interface RollsProps {
  rounds: readonly ShownRound[];
  /** The round in progress. */
  round: number;
}

/** Foresight's rolls, each in the colour of the cards that it will turn up. */
export function Rolls({ rounds, round }: RollsProps): JSX.Element {
  return (
    <div class="rolls" dir="ltr">
      {rounds.map((shown, i) => (
        <span
          key={i}
          role="img"
          aria-label={describeRound(shown, i + 1)}
          data-round={i + 1}
          data-past={i + 1 < round || undefined}
        >
          <b>{i + 1}</b>
          <DieFace value={shown.die} decorative />
        </span>
      ))}
    </div>
  );
}
