import { aloneWith, discardsIn, type Mark } from "../../play/rummy/plan.ts";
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
  const { spread, plan, picked, hint, refused } = planner;
  const alone = aloneWith(spread, plan);
  const discards = [...discardsIn(spread, plan)];
  const isRoundFull = refused?.why === "no-one" && refused.round > 0;

  return (card) => {
    const round = spread.arrivals.get(card);
    if (round === undefined) return undefined;
    const mark = plan.get(card);
    const isInTheWay = isRoundFull && mark === "leave" && round === refused.round;
    const square = {
      round,
      mark,
      discardedIn: discards.find(([, each]) => each === card)?.[0],
      isAlone: alone.includes(card),
      isPicked: !!picked?.includes(card),
      isPointed: isInTheWay || (hint?.stage === 2 && !!hint.step?.cards.includes(card)),
    };
    return { ...square, presence: presenceOf(square, planner) };
  };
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
