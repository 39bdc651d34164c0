// Searches that try every legal move, and share no idea with the solvers. A hand is a bit for each
// card, so they reach 7 ranks.

const bitOf = ({ suit, rank }) => 1 << (4 * (rank - 1) + suit);
const bitsOf = (cards) => cards.reduce((bits, card) => bits | bitOf(card), 0);

function singleBits(bits) {
  const singles = [];
  for (let rest = bits; rest; rest &= rest - 1) singles.push(rest & -rest);
  return singles;
}

function everyMeld(ranks) {
  const melds = [];
  for (let rank = 1; rank <= ranks; rank++) {
    for (let suits = 1; suits < 16; suits++) {
      if (singleBits(suits).length >= 2) melds.push(suits << (4 * (rank - 1)));
    }
    for (let suit = 0; suit < 4; suit++) {
      let run = 0;
      for (let top = rank; top <= ranks; top++) {
        run |= bitOf({ suit, rank: top });
        if (top - rank >= 2) melds.push(run);
      }
    }
  }
  return melds;
}

/** Every hand that laying any number of melds can leave. Their order makes no difference. */
function afterMelding(hands, melds) {
  const reached = new Set(hands);
  const held = [...reached].reduce((bits, hand) => bits | hand, 0);
  for (const meld of melds.filter((each) => (held & each) === each)) {
    for (const hand of reached) if ((hand & meld) === meld) reached.add(hand ^ meld);
  }
  return reached;
}

export function fewestLeft(hand, ranks) {
  const reached = [...afterMelding([bitsOf(hand)], everyMeld(ranks))];
  return reached.reduce((fewest, left) => Math.min(fewest, singleBits(left).length), hand.length);
}

export function fewestRounds({ order, dice }) {
  const melds = everyMeld(order.length / 4);
  const stock = [...order];
  let hands = new Set([bitsOf(stock.splice(0, 7))]);
  for (let round = 1; ; round++) {
    const isForced = stock.length === 0;
    if (isForced || dice[round - 1] === 1) {
      const discarding = [...hands].flatMap((hand) => singleBits(hand).map((bit) => hand ^ bit));
      hands = new Set(isForced ? discarding : [...hands, ...discarding]);
    } else {
      const drawn = bitsOf(stock.splice(0, dice[round - 1]));
      hands = afterMelding(
        [...hands].map((hand) => hand | drawn),
        melds,
      );
    }
    if (hands.has(0)) return round;
  }
}
