import type { Card } from "../rules/card.ts";
import { turnedUpBy } from "../rules/deal.ts";
import { without } from "../solve/piles.ts";

/** One round, as far as it can be foreseen. A 1 has no offer. */
export interface Turn {
  die: number;
  /** The cards turned up, less any that an undecided take put under the deck. */
  offer: Card[];
  /** How many of the cards turned up go under the deck. */
  spare: number;
  /** The cards taken, if that is decided. */
  take: Card[] | undefined;
}

export interface Forecast {
  turns: Turn[];
  /** How many turns come before the first whose offer depends on an undecided take. */
  certain: number;
  stockSize: number;
}

/** The rounds that these rolls make of a stock (next card first), given the takes decided. */
export function forecast(
  stock: readonly Card[],
  rolls: readonly number[],
  takes: readonly (Card[] | undefined)[] = [],
): Forecast {
  const queue: (Card | undefined)[] = [...stock];
  let certain = rolls.length;
  const turns = rolls.map((roll, i): Turn => {
    const die = queue.length > 0 ? roll : 1;
    const turnedUp = queue.splice(0, turnedUpBy(die, true));
    const offer = turnedUp.filter((card) => card !== undefined);
    if (offer.length < turnedUp.length) certain = Math.min(certain, i);
    const spare = Math.max(0, turnedUp.length - die);
    const take = takes[i];
    queue.push(...(take ? without(offer, take) : new Array<undefined>(spare)));
    return { die, offer, spare, take };
  });
  return { turns, certain, stockSize: queue.length };
}
