import { itemAt } from "../../basics/checks.ts";
import type { GameView, RummyMove } from "../rules/view.ts";
import { bestMelds } from "../solve/best-melds.ts";
import { takesOf } from "./takes.ts";

/**
 * The simple way to play Market: take so that the fewest cards stay unmelded, discard the lowest of
 * those on a 1, and hold until the whole hand melds. Which seeds are puzzles depends on it.
 */
export function simplePlayer({ phase, hand, offer, toTake, stockSize }: GameView): RummyMove {
  if (phase === "take") {
    const takes = takesOf(offer, toTake);
    const unmelded = takes.map((cards) => bestMelds([...hand, ...cards]).left.length);
    return { type: "take", cards: itemAt(takes, unmelded.indexOf(Math.min(...unmelded))) };
  }
  const {
    melds: [cards],
    left: [card],
  } = bestMelds(hand);
  if (phase === "meld" && cards && (!card || stockSize === 0)) return { type: "meld", cards };
  if (phase === "discard" && (card || stockSize === 0))
    return { type: "discard", card: card ?? itemAt(hand, 0) };
  return { type: "roll" };
}
