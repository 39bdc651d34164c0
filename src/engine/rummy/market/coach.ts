import { checkArray, checkRange, itemAt } from "../../basics/checks.ts";
import { type Card, checkCards } from "../rules/card.ts";
import { SPARE_CARDS } from "../rules/deal.ts";
import { Die } from "../rules/die.ts";
import type { RummyView } from "../rules/view.ts";
import type { Advice } from "../solve/advice.ts";
import { bestMelds } from "../solve/best-melds.ts";
import { advise, holding, prospectsOf } from "../solve/coach.ts";
import { without } from "../solve/piles.ts";
import { positionOf } from "../solve/position.ts";
import { roundsToGo, toComeIn } from "./outlook.ts";
import { takesOf } from "./takes.ts";

/** The plain coach's advice, except where that rests on its estimate for the plain game. */
export function adviseInMarket(view: Required<RummyView>): Advice {
  const { phase } = view;
  const advice = advise({ ...view, phase: phase === "take" ? "roll" : phase });
  checkArray("offer", view.offer);
  checkArray("under", view.under);
  checkCards("the view", [...view.hand, ...view.gone, ...view.offer, ...view.under], view.ranks);
  if (phase === "take") return adviseOnTake(view);
  if (advice.kind === "discard" || advice.kind === "keep") return adviseOnOne(view);
  if (advice.kind === "lay-all-but-one") return holding(positionOf(view), true, [advice.last]);
  return advice;
}

/** The cards that a take leaves unmelded, and the rounds expected after it: none if it goes out. */
export function weighTake(
  view: Required<RummyView>,
  cards: readonly Card[],
): { left: Card[]; rounds: number } {
  const hand = [...view.hand, ...cards];
  const { left } = bestMelds(hand);
  if (left.length === 0) return { left, rounds: 0 };
  const under = [...view.under, ...without(view.offer, cards)];
  return { left, rounds: roundsToGo(hand, toComeIn({ ...view, hand, offer: [], under }), left) };
}

function adviseOnTake(view: Required<RummyView>): Advice {
  const { offer, toTake } = view;
  checkRange("the size of the offer", offer.length, 1, Die.MAXVALUE + SPARE_CARDS);
  checkRange("toTake", toTake, 1, offer.length);
  const options = takesOf(offer, toTake).map((cards) => ({ cards, ...weighTake(view, cards) }));
  const { cards, left } = itemAt(
    options.sort((a, b) => a.rounds - b.rounds),
    0,
  );
  return { kind: "take", cards, goesOut: left.length === 0, left };
}

function adviseOnOne(view: Required<RummyView>): Advice {
  const { hand } = view;
  const toCome = toComeIn(view);
  const { left } = bestMelds(hand);
  const [best] = left
    .map((card) => ({ card, rounds: roundsToGo(without(hand, [card]), toCome) }))
    .sort((a, b) => a.rounds - b.rounds);
  if (!best) return { kind: "keep", closest: undefined, cards: [] };
  const prospects = prospectsOf(positionOf({ ...view, phase: "discard" }), best.card);
  return best.rounds < roundsToGo(hand, toCome, left)
    ? { kind: "discard", ...prospects, cards: [best.card] }
    : { kind: "keep", closest: prospects, cards: [best.card] };
}
