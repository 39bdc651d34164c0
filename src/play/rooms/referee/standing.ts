// What the others see of a racer's game.
import { isGiveUp } from "../../game/events.ts";
import type { RummyScreenView } from "../../rummy/match.ts";
import type { SetView } from "../../set/match.ts";
import type { Standing } from "../view.ts";
import type { AnyEvent, Logbook } from "./logbook.ts";

type Reach = Pick<Standing, "progress" | "share">;

export function standingOf(book: Logbook): Standing {
  const { match } = book.current();
  const { progress, share } =
    book.options.game === "set"
      ? reachInSet(match.view() as SetView, book.events)
      : reachInRummy(match.view() as RummyScreenView);
  const elapsed = book.events.findLast((event) => !isGiveUp(event))?.at ?? 0;
  const figures = { progress, elapsed, tally: match.tally() };
  if (match.isOver()) return { state: "finished", share: 1, ...figures };
  const state = isGiveUp(book.events.at(-1)) ? "gaveUp" : "playing";
  return { state, share: Math.floor(1000 * share) / 1000, ...figures };
}

/** The share is of the goal that has been found. With no goal, it is of the deck that has gone. */
function reachInSet({ mode, found, table, cardsLeft }: SetView, log: readonly AnyEvent[]): Reach {
  const swapped = log.flatMap((event) => (event.type === "swap" ? event.cards : []));
  // In Chain, a card can be in more than one find.
  const gone = new Set(found.flat()).size + swapped.length;
  const deck = gone + cardsLeft + table.filter(Boolean).length;
  const share = mode.goal ? found.length / mode.goal : gone / deck;
  return { progress: { count: found.length }, share };
}

/**
 * A big hand is no setback, so the share is of the ranks in which no card is alone. The first roll
 * and going out are a step each: only a game not begun has none, and only a finished one has all.
 */
function reachInRummy({ round, ranks, alone }: RummyScreenView): Reach {
  const share = round === 0 ? 0 : (1 + ranks - alone) / (ranks + 2);
  return { progress: { round, count: alone }, share };
}
