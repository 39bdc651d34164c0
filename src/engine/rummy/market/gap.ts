import { range } from "../../basics/arrays.ts";
import { itemAt } from "../../basics/checks.ts";
import type { Deal } from "../rules/deal.ts";
import type { RummyMove } from "../rules/view.ts";
import { type Advice, moveFor } from "../solve/advice.ts";
import type { Moment } from "../solve/moment.ts";
import { without } from "../solve/piles.ts";
import { adviseInMarket } from "./coach.ts";
import { replay, solveFrom } from "./par.ts";

/** Where a game lost par. */
export interface Gap {
  /** What `line` does there instead. */
  moment: Moment;
  /** A whole game that makes par, and is the player's own up to that choice. */
  line: RummyMove[];
}

/** The choice after which par was out of reach, if the moves have one. */
export function findGap(deal: Deal, moves: readonly RummyMove[], par: number): Gap | undefined {
  // From the end, since the searches from early moves are by far the longest.
  const lost = range(0, moves.length + 1).findLastIndex(
    (count) => count === 0 || solveFrom(deal, moves.slice(0, count), par),
  );
  if (lost === moves.length) return undefined;
  // A round's melds are one choice, however many moves they take.
  const at = moves.slice(0, lost).findLastIndex(({ type }) => type !== "meld") + 1;
  const before = moves.slice(0, at);
  const advice = adviseInMarket(itemAt(replay(deal, before), at));
  const toPar = (start: RummyMove[]): RummyMove[] | undefined => {
    const rest = solveFrom(deal, start, par);
    return rest && [...start, ...rest];
  };
  const coached = toPar([...before, ...choiceOf(advice)]);
  const line = coached ?? toPar(before) ?? before;

  const views = replay(deal, line);
  const view = itemAt(views, at);
  const { round } = view;
  if (advice.kind === "go-out") {
    const { cards, runs } = advice;
    return { line, moment: { kind: "missed-out", round, verdict: "mistake", cards, runs } };
  }
  const note = { round, verdict: "note", foresight: !coached } as const;
  if (view.phase === "take")
    return { line, moment: { ...note, kind: "par-take", cards: [...itemAt(views, at + 1).drawn] } };

  const { hand } = views.findLast((later) => later.round === round) ?? view;
  const shed = without(view.hand, hand);
  const choice =
    view.phase === "meld" && shed.length > 0
      ? { cards: [...hand], card: undefined, left: hand.length }
      : { cards: shed, card: shed[0], left: undefined };
  return { line, moment: { ...note, kind: "par-choice", ...choice } };
}

/** Every move of following the advice. */
function choiceOf(advice: Advice): RummyMove[] {
  if (!("melds" in advice)) return [moveFor(advice)];
  return advice.melds.map((cards) => ({ type: "meld", cards }));
}
