import { type AnySetCard, differences, range, type SetModeName } from "../../engine/index.ts";
import type { Log } from "../game/events.ts";
import { isSetMove } from "./kind.ts";
import { SetMatch, type SetView } from "./match.ts";

type Pick = readonly AnySetCard[];

/** The hunt for one pick. */
export interface Search {
  /** The table as it stood at the end, after any swaps. */
  view: SetView;
  /** None on the table where the game was given up, or ran out. */
  taken: Pick | undefined;
  /** Whether it ended the game by swapping in the deck's last cards, which left no pick. */
  ranOut: boolean;
  /** The picks that could have been taken instead. */
  others: Pick[];
  /** Picks that are still on the table, but had been found already. */
  foundBefore: Pick[];
  /** Since the find before, in milliseconds. */
  time: number;
  misses: number;
  /** Cards swapped. */
  swaps: number;
  hints: number;
}

/** One search for each find, and a last one if the game did not end with a find. */
export function searchesOf(mode: SetModeName, { seed, log }: { seed: string; log: Log }): Search[] {
  const match = new SetMatch(mode, seed);
  const searches: Search[] = [];
  let since = { at: 0, misses: 0, swaps: 0, hints: 0 };

  function end(event: Log[number]): void {
    const view = match.view();
    const taken = view.picks.find((pick) =>
      pick.every((card) => event.cards?.includes(card.getCardIndex())),
    );
    searches.push({
      view,
      taken,
      ranOut: event.type === "swap",
      others: view.picks.filter((pick) => pick !== taken),
      foundBefore: view.found.filter((pick) => isAmong(pick, view.table)),
      time: event.at - since.at,
      misses: view.misses - since.misses,
      swaps: since.swaps,
      hints: since.hints,
    });
    since = { at: event.at, misses: view.misses, swaps: 0, hints: 0 };
  }

  for (const event of log) {
    if (event.type === "pick" || event.type === "giveUp") end(event);
    if (isSetMove(event)) match.apply(event);
    if (event.type === "hint") since.hints++;
    // The end of the deck may hold fewer cards than were selected.
    if (event.type === "swap") since.swaps += match.view().last?.dealt.length ?? 0;
    if (event.type === "swap" && match.isOver()) end(event);
  }
  return searches;
}

/**
 * For sets that differ in 1 feature, in 2 and so on: how often one was taken, and how often another
 * kind was taken instead of one that was never found.
 */
export function kindsPassedOver(
  searches: readonly Search[],
): { differing: number; taken: number; passed: number }[] {
  const finds = searches.flatMap(({ taken, others }) => (taken ? { taken, others } : []));
  const wasFound = (pick: Pick): boolean => finds.some(({ taken }) => isAmong(pick, taken));
  const cards = searches.flatMap(({ view }) => view.table.filter((card) => card !== null));
  return range(1, differences(cards).length + 1).map((differing) => {
    const isKind = (pick: Pick): boolean => differences(pick).length === differing;
    const isLost = (pick: Pick): boolean => isKind(pick) && !wasFound(pick);
    const taken = finds.filter((find) => isKind(find.taken)).length;
    const passed = finds.filter((find) => !isKind(find.taken) && find.others.some(isLost)).length;
    return { differing, taken, passed };
  });
}

export function isAmong(pick: Pick, cards: readonly (AnySetCard | null)[]): boolean {
  return pick.every((card) => cards.some((other) => other?.equals(card)));
}
