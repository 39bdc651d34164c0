import type { Position } from "./position.ts";
import { type Risks, risksOf } from "./risks.ts";
import { countSuits, suitsAt } from "./suit-sets.ts";

const DRAWS = [2, 3, 4, 5, 6];
const SMALLEST_DRAW = 2;
const MEAN_DRAW = 4;
const CHANCE_OF_A_ONE = 1 / 6;
/** A 1 draws nothing, so five draws take six rounds on average. */
const ROUNDS_PER_DRAW = 1.2;

/** The chance that a spare 1 was spent on just the card that later turns out to be in the way. */
const CHANCE_OF_A_GOOD_GUESS = 0.3;
/** Later discards beyond this many hardly change the estimate. */
const MOST_RESCUES = 6;
/** The chance of going out changes smoothly, so it is worked out at only so many points. */
const POINTS = 16;

/**
 * An estimate of the rounds still to play, from just before a roll, for a player who holds every
 * meld until the whole hand melds. It samples nothing, so a position always gets the same figure.
 */
export function expectedRounds(position: Position): number {
  const { stockSize, handSize } = position;
  if (handSize === 0 || stockSize === 0) return handSize;
  const risksAfter = risksOf(position);
  const chanceOut = curveOfGoingOut(position, risksAfter);

  // roundsAfter[n]: the rounds left after the roll that brings the cards drawn to n.
  const roundsAfter = new Array<number>(stockSize + 1).fill(0);
  const roundsFrom = (drawn: number): number => {
    const outcomes = DRAWS.map((draw) => roundsAfter[Math.min(drawn + draw, stockSize)] ?? 0);
    return ROUNDS_PER_DRAW + sum(outcomes) / DRAWS.length;
  };
  const stranded = sum(risksAfter(stockSize));
  roundsAfter[stockSize] = (1 - chanceOut(stockSize)) * stranded;
  for (let drawn = stockSize - 1; drawn >= SMALLEST_DRAW; drawn--) {
    roundsAfter[drawn] = (1 - chanceOut(drawn)) * roundsFrom(drawn);
  }
  // With one card, a 1 ends the game instead of costing a round.
  return handSize === 1 ? roundsFrom(0) / ROUNDS_PER_DRAW : roundsFrom(0);
}

/** `chanceOfGoingOut` for any number of cards drawn, interpolated geometrically. */
function curveOfGoingOut(position: Position, risksAfter: Risks): (drawn: number) => number {
  const spacing = Math.ceil(position.stockSize / POINTS);
  const rescueChances = position.held.map((_, rank) =>
    isLastOfItsRank(position, rank) ? 1 : CHANCE_OF_A_GOOD_GUESS,
  );
  const known: number[] = [];
  const at = (drawn: number): number =>
    (known[drawn] ??= chanceOfGoingOut(drawn, risksAfter(drawn), rescueChances));
  return (drawn) => {
    const low = drawn - ((drawn - SMALLEST_DRAW) % spacing);
    const high = Math.min(low + spacing, position.stockSize);
    if (drawn === low) return at(drawn);
    const along = (drawn - low) / (high - low);
    return at(low) ** (1 - along) * at(high) ** along;
  };
}

/** The chance that after so many more cards no rank is in the way, once 1s have cleared some. */
function chanceOfGoingOut(
  drawn: number,
  risks: readonly number[],
  rescueChances: readonly number[],
): number {
  // clearAfter[k]: the chance that k ranks were in the way, and that discards would clear them all.
  const clearAfter = new Array<number>(MOST_RESCUES + 1).fill(0);
  clearAfter[0] = 1;
  risks.forEach((risk, rank) => {
    const rescued = risk * (rescueChances[rank] ?? 0);
    let withOneFewer = 0;
    for (let k = 0; risk > 0 && k <= MOST_RESCUES; k++) {
      const chance = clearAfter[k] ?? 0;
      clearAfter[k] = chance * (1 - risk) + withOneFewer * rescued;
      withOneFewer = chance;
    }
  });

  // The number of 1s rolled among so many draws has a negative binomial distribution.
  const draws = drawn / MEAN_DRAW;
  let exactlyKOnes = (1 - CHANCE_OF_A_ONE) ** draws;
  let atLeastKOnes = 1;
  let total = 0;
  clearAfter.forEach((chance, k) => {
    total += atLeastKOnes * chance;
    atLeastKOnes -= exactlyKOnes;
    exactlyKOnes *= (CHANCE_OF_A_ONE * (draws + k)) / (k + 1);
  });
  // Rounding can leave a hopeless hand's chance a hair below zero.
  return Math.max(0, total);
}

/** The last card of a rank can never be in a kind, so the player knows to discard it. */
function isLastOfItsRank({ held, unseen }: Position, rank: number): boolean {
  return countSuits(suitsAt(held, rank) | suitsAt(unseen, rank)) === 1;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
