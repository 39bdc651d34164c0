// A search of every take, which shares no code with the solver. A card is its index.

/** Whether the hand splits into melds and cards for `canDiscard`, by trying all for its lowest card. */
function splits(hand, canDiscard, left = []) {
  const [low, ...rest] = hand;
  if (low === undefined) return true;
  const less = (cards) => rest.filter((card) => !cards.includes(card));
  const mates = rest.filter((card) => card >> 2 === low >> 2);
  for (let size = 1; size <= mates.length; size++) {
    if (choose(mates, size).some((kind) => splits(less(kind), canDiscard, left))) return true;
  }
  for (const run = []; rest.includes(low + 4 * (run.length + 1)); ) {
    run.push(low + 4 * (run.length + 1));
    if (run.length >= 2 && splits(less(run), canDiscard, left)) return true;
  }
  return canDiscard([...left, low]) && splits(rest, canDiscard, [...left, low]);
}

function choose(items, count) {
  if (count === 0) return [[]];
  if (items.length < count) return [];
  const [first, ...rest] = items;
  return [...choose(rest, count - 1).map((some) => [first, ...some]), ...choose(rest, count)];
}

/** The cards with no other of their rank and no two neighbours for a run, which must be discarded. */
function countHopeless(hand, maybe) {
  const has = new Uint8Array(80);
  for (const card of hand) has[card + 8] = 1;
  for (const card of maybe) has[card + 8] = 1;
  return hand.filter((card) => {
    const [at, rank] = [card + 8, (card + 8) & ~3];
    if (has[rank] + has[rank + 1] + has[rank + 2] + has[rank + 3] > 1) return false;
    return !((has[at - 4] && (has[at - 8] || has[at + 4])) || (has[at + 4] && has[at + 8]));
  }).length;
}

export function fewestRounds({ order, dice }) {
  const cards = order.map(({ suit, rank }) => 4 * (rank - 1) + suit);
  const arrivals = cards.map(() => 0);

  function goesOut(hand, stock, round, rolls) {
    const later = rolls.slice(round).filter((roll) => roll > 1);
    const inSight = stock.slice(
      0,
      later.reduce((total, roll) => total + roll + 2, 0),
    );
    const onesAfter = (arrival) => rolls.slice(arrival).filter((roll) => roll === 1).length;
    if (countHopeless(hand, inSight) > onesAfter(0)) return false;
    if (round === rolls.length) {
      if (rolls.every((roll) => roll === 1)) return round >= hand.length;
      const canDiscard = (left) =>
        left
          .map((card) => onesAfter(arrivals[card]))
          .sort((a, b) => a - b)
          .every((ones, i) => ones > i);
      return splits(
        hand.toSorted((a, b) => a - b),
        canDiscard,
      );
    }
    const roll = rolls[round];
    if (roll === 1) return goesOut(hand, stock, round + 1, rolls);
    const offer = stock.slice(0, roll + 2);
    return choose(offer, Math.min(roll, offer.length)).some((take) => {
      for (const card of take) arrivals[card] = round + 1;
      const rest = [...stock.slice(offer.length), ...offer.filter((card) => !take.includes(card))];
      return goesOut([...hand, ...take], rest, round + 1, rolls);
    });
  }

  // The whole deck melds, so the search ends before the stock does.
  for (let rounds = 1; ; rounds++) {
    if (goesOut(cards.slice(0, 7), cards.slice(7), 0, dice.slice(0, rounds))) return rounds;
  }
}
