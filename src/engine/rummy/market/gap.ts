import { itemAt } from "../../basics/checks.ts";
import type { Deal } from "../rules/deal.ts";
import type { RummyMove } from "../rules/view.ts";
import { shedBy } from "../solve/advice.ts";
import type { Moment } from "../solve/moment.ts";
import { areSame, without } from "../solve/piles.ts";
import { adviseInMarket } from "./coach.ts";
import { replay, solveFrom } from "./par.ts";

/** Why a finished game was longer than par: the move after which par was out of reach. */
export function explainGap(deal: Deal, moves: readonly RummyMove[], par: number): Moment {
  const lost = moves.findIndex((_, i) => !solveFrom(deal, moves.slice(0, i + 1), par));
  const before = moves.slice(0, lost);
  const views = replay(deal, [...before, ...(solveFrom(deal, before, par) ?? [])]);
  const view = itemAt(views, lost);
  const advice = adviseInMarket(view);
  const note = { round: view.round, verdict: "note" } as const;

  if (advice.kind === "take") {
    const coached = [...before, { type: "take", cards: advice.cards } as const];
    const cards = [...itemAt(views, lost + 1).drawn];
    return { ...note, kind: "par-take", cards, foresight: !solveFrom(deal, coached, par) };
  }

  const { hand } = views.findLast(({ round }) => round === view.round) ?? view;
  const shed = without(view.hand, hand);
  const laid = view.phase === "meld" && shed.length > 0;
  return {
    ...note,
    kind: "par-choice",
    cards: laid ? [...hand] : shed,
    foresight: !areSame(without(view.hand, shedBy(advice)), hand),
    card: laid ? undefined : shed[0],
    left: laid ? hand.length : undefined,
  };
}
