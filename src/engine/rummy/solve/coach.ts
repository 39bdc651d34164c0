import { itemAt } from "../../basics/checks.ts";
import type { Card } from "../rules/card.ts";
import type { RummyView } from "../rules/view.ts";
import type { Advice, Prospects } from "./advice.ts";
import { bestMelds, type Melding, runsAmong } from "./best-melds.ts";
import { expectedRounds } from "./outlook.ts";
import { canGrow, type Position, positionOf, shed } from "./position.ts";
import { cardsOf, countSuits, hasSuit, suitsAt } from "./suit-sets.ts";

/** Holding is nearly always right, so laying early must look better by this many rounds. */
const MARGIN_TO_LAY_EARLY = 0.25;

/** The best move that the coach can see, with its grounds. */
export function advise(view: RummyView): Advice {
  const position = positionOf(view);
  if (view.phase === "over" || position.handSize === 0) return { kind: "over", cards: [] };
  if (view.phase === "roll") return { kind: "roll", cards: [] };
  const melding = bestMelds(view.hand);
  return view.phase === "meld" ? adviseOnMelds(position, melding) : adviseOnOne(position, melding);
}

function adviseOnMelds(position: Position, { melds, left }: Melding): Advice {
  const runs = runsAmong(melds);
  const laying = { melds, runs, cards: runs.flat() };
  const canMeld = melds.length > 0;
  if (left.length === 0) return { kind: "go-out", ...laying };
  if (position.stockSize === 0) {
    return canMeld
      ? { kind: "last-chance", ...laying, left }
      : { kind: "play-out", rounds: left.length, cards: [] };
  }
  if (position.handSize === 1) return { kind: "roll", cards: [] };
  if (left.length === 1 && isWorthLaying(position, melds)) {
    return { kind: "lay-all-but-one", ...laying, last: itemAt(left, 0) };
  }
  return holding(position, canMeld, left);
}

export function holding(position: Position, canMeld: boolean, left: Card[]): Advice {
  const isBarren = !position.held.flatMap(cardsOf).some((card) => canGrow(position, card));
  return { kind: "hold", canMeld, cards: left, ...(isBarren && { isBarren }) };
}

/**
 * Whether to lay all these melds now. The coach is asked again after each one, so it says yes only
 * if it would still say so then. Stopping halfway gains nothing, since a meld can always wait.
 */
function isWorthLaying(position: Position, melds: readonly Card[][]): boolean {
  const [first] = melds;
  if (!first) return true;
  const gain = expectedRounds(position) - expectedRounds(shed(position, melds.flat()));
  if (gain <= MARGIN_TO_LAY_EARLY) return false;
  const next = shed(position, first);
  return isWorthLaying(next, bestMelds(next.held.flatMap(cardsOf)).melds);
}

function adviseOnOne(position: Position, { left }: Melding): Advice {
  const hand = position.held.flatMap(cardsOf);
  const lowest = itemAt(hand, 0);
  if (hand.length === 1) return { kind: "discard-last", card: lowest, cards: [lowest] };
  if (position.stockSize === 0) return { kind: "discard-any", card: lowest, cards: [lowest] };

  const isLeft = (card: Card): boolean => left.some((other) => other.equals(card));
  const options = hand
    .filter((card) => isLeft(card) || countSuits(suitsAt(position.held, card.rank)) === 1)
    .map((card) => ({ card, rounds: expectedRounds(shed(position, [card])) }))
    .sort((a, b) => a.rounds - b.rounds);

  const [best] = options;
  if (best && best.rounds < expectedRounds(position)) {
    return { kind: "discard", ...prospectsOf(position, best.card), cards: [best.card] };
  }
  const closest = options.find(({ card }) => isLeft(card));
  return closest
    ? { kind: "keep", closest: prospectsOf(position, closest.card), cards: [closest.card] }
    : { kind: "keep", closest: undefined, cards: [] };
}

export function prospectsOf({ held, unseen }: Position, card: Card): Prospects {
  const { suit, rank } = card;
  return {
    card,
    othersHeld: countSuits(suitsAt(held, rank)) - 1,
    othersUnseen: countSuits(suitsAt(unseen, rank)),
    neighbours: [-2, -1, 1, 2].filter((gap) => hasSuit(suitsAt(held, rank + gap), suit)).length,
  };
}
