import { aloneWith, discardsIn, leftIn, type Mark } from "../../play/rummy/plan.ts";
import type { Planner } from "./use-planner.ts";

/** How one card of the board is drawn. */
export interface Square {
  /** The round in which it comes, or 0. */
  round: number;
  mark: Mark | undefined;
  /** The round of the 1 that it goes on. */
  discardedIn: number | undefined;
  isAlone: boolean;
  isPicked: boolean;
  isPointed: boolean;
  /** "dim" while others are lit or it has yet to come, and "gone" once it has been played. */
  presence: "dim" | "gone" | undefined;
}

/** Gives the square of any card of the puzzle, by its index. */
export function squaresOf(planner: Planner): (card: number) => Square | undefined {
  const { spread, plan, picked } = planner;
  const alone = aloneWith(spread, plan);
  const discards = [...discardsIn(spread, plan)];
  const pointed = pointedBy(planner);

  return (card) => {
    const round = spread.arrivals.get(card);
    if (round === undefined) return undefined;
    const mark = plan.get(card);
    const square = {
      round,
      mark,
      discardedIn: discards.find(([, each]) => each === card)?.[0],
      isAlone: alone.includes(card),
      isPicked: !!picked?.includes(card),
      isPointed: pointed.includes(card),
    };
    return { ...square, presence: presenceOf(square, planner) };
  };
}

/** The cards that the status line speaks of. */
function pointedBy({ spread, plan, hint, refused, hasMissed }: Planner): readonly number[] {
  if (refused) return refused.why === "no-one" ? leftIn(spread, plan, refused.round) : [];
  if (hint) return (hint.stage === 2 && hint.step?.cards) || [];
  return hasMissed ? aloneWith(spread, plan) : [];
}

function presenceOf(
  { round, mark, discardedIn, isAlone }: Omit<Square, "presence">,
  { spread, beat, lit }: Planner,
): Square["presence"] {
  if (beat) {
    if (round > beat.round) return "dim";
    const isLaid = beat.areMeldsLaid && !isAlone;
    const isGone = discardedIn ? discardedIn <= beat.round : mark === "leave" || isLaid;
    return isGone ? "gone" : undefined;
  }
  if (!lit) return undefined;
  // A 1 brings no cards, so its own are those that could go on it.
  const isLit = spread.rounds[lit - 1]?.die === 1 ? round < lit : round === lit;
  return isLit ? undefined : "dim";
}
