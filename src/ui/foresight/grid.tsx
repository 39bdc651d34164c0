import "../rummy/hand.css";
import "../rummy/cells.css";
import "./grid.css";
import { Check } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Card, DEFAULT_RANKS, range, SUITS } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { DieFace } from "../cards/die.tsx";
import { RummyFace } from "../cards/rummy-face.tsx";
import { Suit } from "../cards/suit.tsx";
import { Icon } from "../kit/icon.tsx";
import { Rail } from "../rummy/rail.tsx";
import { useCardSize } from "../rummy/use-card-size.ts";
import { useSweep } from "../rummy/use-sweep.ts";
import { useCardFocus } from "../table/use-card-focus.ts";
import { cardName } from "../words/rummy.ts";
import { type Square, squaresOf } from "./squares.ts";
import type { Planner } from "./use-planner.ts";

/** The hand's grid, with every card of the puzzle in it. */
export function Grid({ planner }: { planner: Planner }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const squareOf = squaresOf(planner);
  useSweep(ref, { onTap: planner.tap, onSweep: planner.sweep, onSweepEnd: planner.endSweep });
  useCardFocus(ref);
  useCardSize(ref);
  useEffect(
    () =>
      ref.current
        ?.querySelector("[data-pointed]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [planner.hint],
  );
  return (
    <div>
      <div class="hand" role="group" aria-label={t("rummy.hand")} ref={ref}>
        {range(1, DEFAULT_RANKS + 1).map((rank) => (
          <Row
            key={rank}
            rank={rank}
            squares={SUITS.map((suit) => squareOf(new Card(suit, rank).getCardIndex()))}
          />
        ))}
      </div>
      <Rail hand={ref} round={0} />
    </div>
  );
}

/** A tap changes few ranks, and only those are drawn again. */
function Row({ rank, squares }: { rank: number; squares: (Square | undefined)[] }): JSX.Element {
  const kept = squares.filter((square) => square && (square.mark ?? "run") === "run");
  const isAlone = kept.some((square) => square?.isAlone);
  const hasUnmarked = kept.some((square) => !square?.mark);
  const standing = isAlone ? "alone" : "safe";
  return useMemo(
    () => (
      <div class="rank" data-standing={hasUnmarked ? standing : undefined}>
        <small aria-hidden="true">{rank}</small>
        {squares.map((square, suit) => {
          const card = new Card(suit, rank);
          return square ? (
            <CardCell key={suit} {...{ card, square }} />
          ) : (
            <span key={suit} class="cell" data-card={card.getCardIndex()} data-state="gap">
              <Suit suit={suit} />
            </span>
          );
        })}
        <i>{kept.length > 0 && !isAlone && <Icon of={Check} />}</i>
      </div>
    ),
    [JSON.stringify(squares)],
  );
}

function CardCell({ card, square }: { card: Card; square: Square }): JSX.Element {
  const { round, mark, discardedIn } = square;
  const name = cardName(card);
  return (
    <button
      type="button"
      class="cell"
      tabIndex={-1}
      data-card={card.getCardIndex()}
      data-state="planned"
      data-round={round || undefined}
      data-run={mark === "run" || undefined}
      data-alone={square.isAlone || undefined}
      data-picked={square.isPicked || undefined}
      data-pointed={square.isPointed || undefined}
      data-presence={square.presence}
      aria-label={round ? series([name, t("rummy.progress", { round })]) : name}
      aria-description={noteOn(square)}
      aria-pressed={mark === "leave" || mark === "discard"}
    >
      <RummyFace card={card} />
      {discardedIn && <DieFace value={1} decorative />}
    </button>
  );
}

function noteOn({ isPointed, isPicked, isAlone, mark, discardedIn }: Square): string | undefined {
  if (isPointed) return t("table.pointed");
  if (isPicked || mark === "run") return t("foresight.run");
  if (discardedIn) return t("rummy.discard");
  return isAlone ? t("rummy.isAlone") : undefined;
}
