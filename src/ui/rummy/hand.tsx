import "./hand.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Card, type GameView, SUITS } from "../../engine/index.ts";
import { useCardFocus } from "../controls/use-card-focus.ts";
import { rummy } from "../words/rummy.ts";
import { linesOf } from "./lines.ts";
import { Rail } from "./rail.tsx";
import { type Cell, cellStates, Rank } from "./rank.tsx";
import { type SweepActions, useSweep } from "./use-sweep.ts";

interface HandProps extends Partial<SweepActions> {
  view: GameView;
  selection: readonly number[];
  /** Cards that a hint or a review draws the eye to. */
  pointed?: readonly Card[];
}

/** A fixed home for every card: kinds read one way and runs the other, with gaps between. */
export function Hand({
  view,
  selection,
  pointed = [],
  onTap = ignore,
  onSweep = ignore,
}: HandProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const shownRound = useRef(-1);
  const [lines, states] = useMemo(() => [linesOf(view), cellStates(view)], [view]);
  const pointedAt = pointed.map((card) => card.getCardIndex());
  const cellAt = (index: number): Cell => ({
    index,
    state: states[index] ?? "gap",
    selected: selection.includes(index),
    pointed: pointedAt.includes(index),
  });
  useSweep(ref, { onTap, onSweep });
  useCardFocus(ref);

  // After the paint, so that a roll shows without waiting for the ranks that it scrolls to.
  useEffect(() => {
    // When a hint goes away, the hand stays where the player has it.
    if (pointed.length === 0 && view.round === shownRound.current) return;
    shownRound.current = view.round;
    const selector = pointed.length > 0 ? "[data-pointed]" : '[data-state="drawn"]';
    const cards = [...(ref.current?.querySelectorAll(selector) ?? [])];
    // The first goes last, so that it wins where they don't all fit.
    for (const card of [cards.at(-1), cards[0]])
      card?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [view.round, pointedAt.join()]);

  return (
    <>
      <div
        class="hand"
        role="group"
        aria-label={rummy.hand}
        ref={ref}
        tabIndex={view.hand.length > 0 ? undefined : 0}
      >
        {lines.map(({ first, last }) =>
          first < last ? (
            <div key={first} class="fold" aria-hidden="true">
              {rummy.fold(first, last)}
            </div>
          ) : (
            <Rank
              key={first}
              cells={SUITS.map((suit) => cellAt(new Card(suit, first).getCardIndex()))}
            />
          ),
        )}
      </div>
      <Rail hand={ref} round={view.round} />
    </>
  );
}

function ignore(): void {}
