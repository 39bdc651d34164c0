import "./hand.css";
import "./cells.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Card, DEFAULT_RANKS, type GameView, SUITS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { rescuersOf } from "../../play/rummy/alone.ts";
import { afterFrame } from "../kit/after-frame.ts";
import type { Selection } from "../table/card-button.tsx";
import { useCardFocus } from "../table/use-card-focus.ts";
import { type Coming, cellsOf } from "./cells.ts";
import { Flights } from "./flights.tsx";
import { linesOf } from "./lines.ts";
import { Rail } from "./rail.tsx";
import { Rank } from "./rank.tsx";
import { useCardSize } from "./use-card-size.ts";
import { type SweepActions, useSweep } from "./use-sweep.ts";

interface HandProps extends Partial<SweepActions> {
  view: GameView;
  selection: Selection;
  /** Cards that a hint or a review draws the eye to. */
  pointed?: readonly Card[];
  coming?: Coming;
}

/** A fixed home for every card: kinds read one way and runs the other, with gaps between. */
export function Hand({
  view,
  selection,
  pointed = [],
  coming = [],
  onTap = ignore,
  onSweep = ignore,
}: HandProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const shownRound = useRef(-1);
  const cellAt = cellsOf(view, pointed, coming);
  const rescuers = useRescuers(view, selection);
  useSweep(ref, { selection, onTap, onSweep });
  useCardFocus(ref);
  const lines = linesOf(view);
  useCardSize(ref, lines.map(({ first, last }) => `${first}-${last}`).join());

  // After the paint, so that a roll shows without waiting for the ranks that it scrolls to.
  useEffect(() => {
    // When a hint goes away, the hand stays where the player has it.
    if (pointed.length === 0 && view.round === shownRound.current) return;
    shownRound.current = view.round;
    const cards = [
      ...(ref.current?.querySelectorAll(pointed.length > 0 ? "[data-pointed]" : NEW_CARDS) ?? []),
    ];
    // The first goes last, so that it wins where they don't all fit.
    for (const card of [cards.at(-1), cards[0]])
      card?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [view.round, pointed.join()]);

  return (
    <>
      <div
        class="hand"
        dir="ltr"
        role="group"
        aria-label={t("rummy.hand")}
        ref={ref}
        tabIndex={view.hand.length > 0 ? undefined : 0}
        data-long={view.ranks > DEFAULT_RANKS || undefined}
      >
        {lines.map(({ first, last }) =>
          first < last ? (
            <div key={first} class="fold" aria-hidden="true">
              {t("rummy.fold", { first, last })}
            </div>
          ) : (
            <Rank
              key={first}
              {...{ selection, rescuers }}
              cells={SUITS.map((suit) => cellAt(new Card(suit, first).getCardIndex()))}
            />
          ),
        )}
      </div>
      <Rail hand={ref} round={view.round} />
      <Flights
        hand={ref}
        round={view.round}
        cards={view.offer.length > 0 ? view.offer : view.drawn}
      />
    </>
  );
}

/** The cards that would rescue the lone card that is selected. They show after the tap's frame. */
function useRescuers(view: HandProps["view"], selection: Selection): Selection {
  const rescuers = useSignal<readonly number[]>([]);
  useLayoutEffect(() => {
    function show(): void {
      const [card, ...others] = selection.peek();
      const isLone = card !== undefined && others.length === 0;
      const cards = isLone ? rescuersOf(view, Card.fromIndex(card)) : [];
      if (cards.length > 0 || rescuers.peek().length > 0)
        rescuers.value = cards.map((each) => each.getCardIndex());
    }
    return selection.subscribe(() => afterFrame(show));
  }, [view, selection]);
  return rescuers;
}

const NEW_CARDS = '[data-state="drawn"], [data-state="offer"]';

function ignore(): void {}
