import "./hand.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Card, type GameView, SUITS } from "../../engine/index.ts";
import { useCardFocus } from "../controls/use-card-focus.ts";
import { game } from "../words/game.ts";

import { cardName, rummy } from "../words/rummy.ts";
import { RummyFace } from "./face.tsx";
import { linesOf } from "./lines.ts";
import { Rail } from "./rail.tsx";
import { type SweepActions, useSweep } from "./use-sweep.ts";

type CellState = "gap" | "held" | "drawn" | "melded" | "discarded";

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
  const states = cellStates(view);
  const pointedAt = pointed.map((card) => card.getCardIndex());
  useSweep(ref, { onTap, onSweep });
  useCardFocus(ref);

  useLayoutEffect(() => {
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
        {linesOf(view).map(({ first, last }) =>
          first < last ? (
            <div key={first} class="fold" aria-hidden="true">
              {rummy.fold(first, last)}
            </div>
          ) : (
            <div key={first} class="rank">
              {SUITS.map((suit) => {
                const index = new Card(suit, first).getCardIndex();
                return (
                  <Cell
                    key={suit}
                    index={index}
                    state={states[index] ?? "gap"}
                    selected={selection.includes(index)}
                    pointed={pointedAt.includes(index)}
                  />
                );
              })}
            </div>
          ),
        )}
      </div>
      <Rail hand={ref} round={view.round} />
    </>
  );
}

function cellStates({ hand, gone, drawn, melds }: GameView): CellState[] {
  const states: CellState[] = [];
  const mark = (cards: readonly Card[], state: CellState): void => {
    for (const card of cards) states[card.getCardIndex()] = state;
  };
  // Each overrides the one before.
  mark(hand, "held");
  mark(drawn, "drawn");
  mark(gone, "discarded");
  mark(melds.flat(), "melded");
  return states;
}

function ignore(): void {}

interface CellProps {
  index: number;
  state: CellState;
  selected: boolean;
  pointed: boolean;
}

function Cell({ index, state, selected, pointed }: CellProps): JSX.Element {
  // A hand can have hundreds of cells, and a tap changes one.
  return useMemo(() => {
    const card = Card.fromIndex(index);
    if (state !== "held" && state !== "drawn") {
      return (
        <span
          class="cell"
          data-state={state}
          data-card={index}
          data-pointed={pointed || undefined}
          aria-hidden="true"
        >
          {state !== "gap" && <RummyFace card={card} />}
        </span>
      );
    }
    const novelty = state === "drawn" ? rummy.justDrawn : undefined;
    return (
      <button
        type="button"
        tabIndex={-1}
        class="cell"
        data-state={state}
        data-card={index}
        data-pointed={pointed || undefined}
        aria-label={cardName(card)}
        aria-description={pointed ? game.pointed : novelty}
        aria-pressed={selected}
      >
        <RummyFace card={card} />
      </button>
    );
  }, [index, state, selected, pointed]);
}
