import type { JSX } from "preact";
import type { SetCard } from "../../engine/index.ts";
import { SetFace } from "../cards/set-face.tsx";

/** The pile that found cards fly to. Its top card is drawn anew with each find, so it lands again. */
export function FoundPile({
  top,
  finds,
}: {
  top: SetCard | undefined;
  finds: number;
}): JSX.Element {
  return (
    <i class="pile" data-pile="found" data-empty={!top || undefined}>
      {top && <SetFace key={finds} card={top} />}
    </i>
  );
}
