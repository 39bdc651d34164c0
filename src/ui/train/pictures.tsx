import type { FunctionComponent, JSX } from "preact";
import { SetCard } from "../../engine/index.ts";
import type { DrillName } from "../../play/set/drill-result.ts";
import { Fan } from "../cards/fan.tsx";
import { SetFace } from "../cards/set-face.tsx";

const PAIR = [5, 40].map(SetCard.fromIndex);
/** The only set lies on the diagonal. */
const TABLE = [9, 74, 34, 47, 40, 7, 30, 21, 71].map(SetCard.fromIndex);

function Pair(): JSX.Element {
  return (
    <span class="drill-pair" aria-hidden="true">
      <Fan cards={PAIR} />
      <b>?</b>
    </span>
  );
}

function OnlySet(): JSX.Element {
  return (
    <span class="drill-table" aria-hidden="true">
      {TABLE.map((card, i) => (
        <span key={i}>
          <SetFace card={card} />
        </span>
      ))}
    </span>
  );
}

export const DRILL_PICTURES: Record<DrillName, FunctionComponent> = {
  complete: Pair,
  only: OnlySet,
};
