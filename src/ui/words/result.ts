import { isScoredBySets, type Result } from "../../play/results.ts";
import type { Options } from "../../play/save.ts";
import type { SessionState } from "../../play/session.ts";
import { clockTime, count } from "./common.ts";
import { variantName } from "./game.ts";

type Scored = Pick<Result, "tally" | "options" | "elapsed">;

/** The figure that a game is ranked by. */
export function score({ tally, options, elapsed }: Scored): string {
  if (tally.game === "rummy") return count(tally.rounds, "round");
  return isScoredBySets(options) ? count(tally.sets, "set") : clockTime(elapsed);
}

/** The score with its tie-breaker. */
export function fullScore(result: Scored): string {
  const tieBreak = isScoredBySets(result.options) ? ` in ${clockTime(result.elapsed)}` : "";
  return score(result) + tieBreak;
}

export const result = {
  givenUp: "Given up",
  finished: "Well played!",
  record: "A new best!",
  assisted: "You took a hint, so this game is marked as assisted and sets no record.",
  review: "Review",
  sameDeal: "Same deal",
  repeat: "You had played this deal before, so it sets no record.",
  details: ({ tally, options, elapsed }: Result): string => {
    if (tally.game === "rummy") return variantName(options);
    const other = isScoredBySets(options) ? clockTime(elapsed) : count(tally.sets, "set");
    return `${variantName(options)} · ${other} · ${count(tally.misses, "miss", "misses")}`;
  },
  best: (options: Options): string =>
    options.game === "rummy" ? `Best at ${variantName(options)}` : "Best so far",
  unknownBest: "Can’t be read now",
  noBest: "None yet",
};

/** A line on a game in its slot. */
export function progress(
  { save, view, result }: SessionState,
  elapsed: number | undefined,
): string {
  const name = variantName(save.options);
  if (result)
    return `${name} · ${result.finished ? `last game ${fullScore(result)}` : "last game given up"}`;
  if (view.game === "set") {
    const time = elapsed === undefined ? "" : ` · ${clockTime(elapsed)}`;
    return `${name} · ${count(view.found.length, "set")}${time}`;
  }
  const round = view.round > 0 ? `round ${view.round}` : "just dealt";
  return `${name} · ${round} · ${count(view.hand.length, "card")}`;
}
