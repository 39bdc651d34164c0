import type { Position } from "./position.ts";
import { cardsOf, countSuits, suitsAt } from "./suit-sets.ts";

/** A chance for every card, by card index. */
type ByCard = readonly number[];

/** The cards of one rank that are held or still to come. */
interface Rank {
  held: number;
  unseen: number;
  cards: CardInPlay[];
}

interface CardInPlay {
  index: number;
  isHeld: boolean;
  /** Whether the hand could come to hold it and no other of its rank. */
  canBeAlone: boolean;
  /** The cards, by index, with each of which it could be the only two of its rank in the hand. */
  partners: number[];
}

/** The odds of what the hand holds after some more cards are drawn. */
interface Odds {
  /** The chance that any one unseen card has come. */
  share: number;
  /** The chance that a rank holds `size` cards, for one given choice of the cards that it draws. */
  ofHolding(rank: Rank, size: 1 | 2): number;
}

/** For each rank, the chance that it keeps the hand from melding after so many more cards. */
export type Risks = (drawn: number) => number[];

/**
 * A rank keeps the hand from melding if it holds exactly one card, and no run takes that card. The
 * first chance is exact. The second is an estimate, which treats the ranks as independent.
 */
export function risksOf(position: Position): Risks {
  const ranks = position.held.map((_, rank) => rankOf(position, rank));
  const noChances = new Array<number>(4 * position.ranks).fill(0);
  return (drawn) => {
    const odds = oddsAfter(drawn, position.stockSize);
    // Runs may split a pair only if both its cards find one, so a first pass feeds a second.
    const firstPass = chancesOfARun(chancesOfBeingSpare(ranks, odds, noChances));
    const inRun = chancesOfARun(chancesOfBeingSpare(ranks, odds, firstPass));
    return ranks.map((rank) => {
      const alone = odds.ofHolding(rank, 1);
      let risk = 0;
      for (const card of rank.cards)
        if (card.canBeAlone) risk += alone * (1 - at(inRun, card.index));
      return risk;
    });
  };
}

function rankOf(position: Position, rank: number): Rank {
  const held = suitsAt(position.held, rank);
  const unseen = suitsAt(position.unseen, rank);
  const inPlay = cardsOf(held | unseen, rank);
  const cards = inPlay.map((card) => {
    const othersHeld = held & ~(1 << card.suit);
    return {
      index: card.getCardIndex(),
      isHeld: othersHeld !== held,
      canBeAlone: othersHeld === 0,
      partners: inPlay
        .filter((other) => other !== card && (othersHeld & ~(1 << other.suit)) === 0)
        .map((other) => other.getCardIndex()),
    };
  });
  return { held: countSuits(held), unseen: countSuits(unseen), cards };
}

function oddsAfter(drawn: number, stockSize: number): Odds {
  // odds[u][k]: of u unseen cards, a given k have come and the others have not.
  const odds: number[][] = [];
  for (let u = 0; u <= Math.min(4, stockSize); u++) {
    odds[u] = [0, 1, 2].map((k) =>
      k > u ? 0 : (ordered(drawn, k) * ordered(stockSize - drawn, u - k)) / ordered(stockSize, u),
    );
  }
  return {
    share: drawn / stockSize,
    ofHolding: ({ held, unseen }, size) => (size < held ? 0 : (odds[unseen]?.[size - held] ?? 0)),
  };
}

/** The chance that each card is in the hand, and can join a run without stranding a partner. */
function chancesOfBeingSpare(ranks: readonly Rank[], odds: Odds, inRun: ByCard): ByCard {
  const spare = new Array<number>(inRun.length).fill(0);
  for (const rank of ranks) {
    const paired = odds.ofHolding(rank, 2);
    for (const { index, isHeld, partners } of rank.cards) {
      let chance = isHeld ? 1 : odds.share;
      for (const partner of partners) chance -= paired * (1 - at(inRun, partner));
      spare[index] = chance;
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

/** Beyond either end of the deck there is no card, and so no chance. */
function at(chances: ByCard, index: number): number {
  return index >= 0 && index < chances.length ? (chances[index] as number) : 0;
}

/** The ways to pick `k` of `n` things in order. */
function ordered(n: number, k: number): number {
  return k === 0 ? 1 : n * ordered(n - 1, k - 1);
}
