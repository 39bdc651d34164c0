import { bestMelds } from "../../../../src/engine/index.ts";

/**
 * The player that the coach must beat. It holds until the whole hand melds, or the last chance, and
 * on a 1 discards the leftover with the fewest unseen cards of its rank.
 */
export function baseline({ ranks, hand, gone, phase }) {
  if (phase === "roll") return { type: "roll" };
  const seen = [...hand, ...gone];
  const isStockEmpty = seen.length === 4 * ranks;
  const { melds, left } = bestMelds(hand);
  if (phase === "meld") {
    const lays = melds.length > 0 && (left.length === 0 || isStockEmpty);
    return lays ? { type: "meld", cards: melds[0] } : { type: "roll" };
  }
  const seenOf = ({ rank }) => seen.filter((card) => card.rank === rank).length;
  const [card] = isStockEmpty ? hand : left.toSorted((a, b) => seenOf(b) - seenOf(a));
  return card ? { type: "discard", card } : { type: "roll" };
}
