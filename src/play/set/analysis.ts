import type { Analysis } from "../game/description.ts";
import { kindRows, rivalsIn } from "./blind-spots.ts";
import { penaltyFor, TARGETS } from "./description.ts";
import type { KindRow } from "./kind.ts";
import type { SetKind } from "./match.ts";
import { searchesOf } from "./review.ts";

export const SET_ANALYSIS: Analysis<SetKind, { kinds: KindRow[]; rivals: string }> = {
  study(options, seed, log) {
    // Strict and plain games are added up together, and a penalty is no time spent looking.
    const searches = searchesOf(options.mode, { seed, log }).map((search) => ({
      ...search,
      time: search.time - penaltyFor(options, search),
    }));
    return { kinds: kindRows(searches), rivals: rivalsIn(searches) };
  },
  rate: ({ mode }) => ({ targets: TARGETS[mode] }),
};
