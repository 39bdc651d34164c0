import "./mode-picture.css";
import type { JSX } from "preact";
import { SetCard, type SetModeName } from "../../engine/index.ts";
import { Cards } from "../controls/cards.tsx";

/** A valid pick in each mode, and a sign for what sets the mode apart. */
const PICTURES: Record<SetModeName, { cards: number[]; sign?: string }> = {
  classic: { cards: [0, 40, 80] },
  twelve: { cards: [10, 13, 16], sign: "12" },
  junior: { cards: [9, 12, 15] },
  sprint: { cards: [2, 29, 56], sign: "10" },
  puzzle: { cards: [33, 43, 53], sign: "6" },
  chain: { cards: [21, 50, 76], sign: "1+2" },
  ultra: { cards: [9, 63, 27, 45], sign: "2+2" },
};

export function ModePicture({ mode }: { mode: SetModeName }): JSX.Element {
  const { cards, sign } = PICTURES[mode];
  return (
    <span class="mode-picture" style={{ "--count": cards.length }} aria-hidden="true">
      <Cards cards={cards.map(SetCard.fromIndex)} decorative />
      {sign && <b>{sign}</b>}
    </span>
  );
}
