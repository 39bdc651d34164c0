import { itemAt } from "../../basics/checks.ts";
import { shedBy } from "./advice.ts";
import { advise } from "./coach.ts";
import type { Moment } from "./moment.ts";
import { areSame, without } from "./piles.ts";
import type { PlayedRound } from "./rounds.ts";

/**
 * Why a game with no mistake was longer than par: the first choice of the par line that neither
 * the player nor the coach would make, or failing that, the first that the player didn't.
 */
export function explainGap(game: readonly PlayedRound[], par: readonly PlayedRound[]): Moment[] {
  const own = ({ view }: PlayedRound): PlayedRound => itemAt(game, view.round - 1);
  const partings = par.filter((round) => !areSame(round.played, own(round).played));
  const foreseen = partings.find((round) => !areSame(round.played, shedBy(advise(round.view))));
  const parting = foreseen ?? partings[0];
  if (!parting) return [];

  const { view, played } = parting;
  const left = view.phase === "meld" && played.length > 0 ? without(view.hand, played) : undefined;
  const { hand } = own(parting).view;
  return [
    {
      kind: "par-choice",
      round: view.round,
      verdict: "note",
      cards: (left ?? played).filter((card) => hand.some((held) => held.equals(card))),
      foresight: !!foreseen,
      card: left ? undefined : played[0],
      left: left?.length,
    },
  ];
}
