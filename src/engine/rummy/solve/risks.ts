import type { Position } from "./position.ts";
import { cardIndex, countSuits, hasSuit, suitsAt } from "./suit-sets.ts";

/** A chance for every card, by card index. */
type ByCard = readonly number[];

/** What a position's hand may hold after some more cards are drawn. */
interface Future {
  position: Position;
  /** The chance that any one unseen card has come. */
  share: number;
  /** The chance of drawing just the given cards of a rank that bring it to `size` in the hand. */
  chanceOfHolding(rank: number, size: 1 | 2): number;
}

/**
 * For each rank, the chance that it keeps the hand from melding after `drawn` more cards: it then
 * holds exactly one card, and no run takes that card. The first is exact. The second is an
 * estimate, which treats the ranks as independent.
 */
export function risksAfter(position: Position, drawn: number): number[] {
  const future = futureOf(position, drawn);
  // Runs may split a pair only if both its cards find one, so a first pass feeds a second.
  const firstPass = chancesOfARun(chancesOfBeingSpare(future, noChances(position)));
  const inRun = chancesOfARun(chancesOfBeingSpare(future, firstPass));

  return position.held.map((held, rank) => {
    const candidates = held || suitsAt(position.unseen, rank);
    const alone = future.chanceOfHolding(rank, 1);
    let risk = 0;
    for (let suit = 0; suit < 4; suit++) {
      if (hasSuit(candidates, suit)) risk += alone * (1 - at(inRun, cardIndex(suit, rank)));
    }
    return risk;
  });
}

function futureOf(position: Position, drawn: number): Future {
  const { held, unseen, stockSize } = position;
  // odds[u][k]: of u unseen cards, a given k have come and the others have not.
  const odds: number[][] = [];
  for (let u = 0; u <= Math.min(4, stockSize); u++) {
    odds[u] = [0, 1, 2].map((k) =>
      k > u ? 0 : (ordered(drawn, k) * ordered(stockSize - drawn, u - k)) / ordered(stockSize, u),
    );
  }
  return {
    position,
    share: drawn / stockSize,
    chanceOfHolding(rank, size) {
      const needed = size - countSuits(suitsAt(held, rank));
      return needed < 0 ? 0 : (odds[countSuits(suitsAt(unseen, rank))]?.[needed] ?? 0);
    },
  };
}

/** The chance that each card is in the hand, and can join a run without stranding a partner. */
function chancesOfBeingSpare(future: Future, inRun: ByCard): ByCard {
  const { position, share } = future;
  const spare = noChances(position);
  for (let rank = 1; rank <= position.ranks; rank++) {
    const held = suitsAt(position.held, rank);
    const inPlay = held | suitsAt(position.unseen, rank);
    const paired = future.chanceOfHolding(rank, 2);
    for (let suit = 0; suit < 4; suit++) {
      if (!hasSuit(inPlay, suit)) continue;
      let chance = hasSuit(held, suit) ? 1 : share;
      for (let partner = 0; paired > 0 && partner < 4; partner++) {
        const pair = (1 << suit) | (1 << partner);
        const canBeThePair = partner !== suit && hasSuit(inPlay, partner) && (held & ~pair) === 0;
        if (canBeThePair) chance -= paired * (1 - at(inRun, cardIndex(partner, rank)));
      }
      spare[cardIndex(suit, rank)] = chance;
    }
  }
  return spare;
}

/** The chance that spare cards would make a run with each card. */
function chancesOfARun(spare: ByCard): ByCard {
  const inRun = [...spare];
  for (let index = 0; index < spare.length; index++) {
    const below = at(spare, index - 4);
    const above = at(spare, index + 4);
    const inMiddle = below * above;
    const onlyAtTop = at(spare, index - 8) * below * (1 - above);
    const onlyAtBottom = (1 - below) * above * at(spare, index + 8);
    inRun[index] = inMiddle + onlyAtTop + onlyAtBottom;
  }
  return inRun;
}

function noChances({ ranks }: Position): number[] {
  return new Array<number>(4 * ranks).fill(0);
}

/** Beyond either end of the deck there is no card, and so no chance. */
function at(chances: ByCard, index: number): number {
  return index >= 0 && index < chances.length ? (chances[index] as number) : 0;
}

/** The ways to pick `k` of `n` things in order. */
function ordered(n: number, k: number): number {
  return k === 0 ? 1 : n * ordered(n - 1, k - 1);
}
