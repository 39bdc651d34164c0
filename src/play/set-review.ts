import { differences, SetCard, type SetModeName } from "../engine/index.ts";
import type { Save } from "./save.ts";
import { SetMatch, type SetView } from "./set-match.ts";

type Pick = readonly SetCard[];

/** One valid pick, and the search that led to it. */
export interface Find {
  /** The table as it stood. */
  view: SetView;
  taken: Pick;
  others: Pick[];
  /** Since the find before, in milliseconds. */
  time: number;
  misses: number;
  hints: number;
}

export function findsOf(mode: SetModeName, { seed, log }: Save): Find[] {
  const match = new SetMatch(mode, seed);
  const finds: Find[] = [];
  let since = { at: 0, misses: 0, hints: 0 };
  for (const event of log) {
    if (event.type === "hint") since.hints++;
    if (event.type === "pick") {
      const view = match.view();
      const isTaken = (pick: Pick): boolean =>
        pick.every((card) => event.cards.includes(card.getCardIndex()));
      finds.push({
        view,
        taken: view.picks.find(isTaken) ?? event.cards.map(SetCard.fromIndex),
        others: view.picks.filter((pick) => !isTaken(pick)),
        time: event.at - since.at,
        misses: view.misses - since.misses,
        hints: since.hints,
      });
      since = { at: event.at, misses: view.misses, hints: 0 };
    }
    match.apply(event);
  }
  return finds;
}

/** For sets that differ in 1, 2, 3 and 4 features: how often one was taken, and passed over. */
export function kindsPassedOver(
  finds: readonly Find[],
): { differing: number; taken: number; passed: number }[] {
  return [1, 2, 3, 4].map((differing) => {
    const isKind = (pick: Pick): boolean => differences(pick).length === differing;
    const taken = finds.filter((find) => isKind(find.taken)).length;
    const passed = finds.filter((find) => !isKind(find.taken) && find.others.some(isKind)).length;
    return { differing, taken, passed };
  });
}
