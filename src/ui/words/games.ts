import { clockTime, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { ContestTally } from "../../play/contest/tally.ts";
import type { Progress } from "../../play/game/match.ts";
import type { Options, Tally } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import type { RummyScreenView } from "../../play/rummy/match.ts";
import type { RummyTally } from "../../play/rummy/tally.ts";
import type { SetTally } from "../../play/set/kind.ts";
import { mostFinds, type SetView } from "../../play/set/match.ts";
import { variantName } from "./names.ts";

interface GameWords<Tally, View> {
  /** What a shared message says besides the score. */
  boast(tally: Tally): string | undefined;
  /** How far a game in progress is, and a friend's in a race. */
  progress(progress: Progress, time: string | undefined, options: Options): string;
  challenger(progress: Progress, options: Options): string;
  /** How much of a game has been played, from 0 to 1. */
  played(view: View): number;
}

/** "3 sets". An ultra set or a ghost set is a set for short, but a quad is none. */
export function pickCount(n: number, options?: Options): string {
  return t(options?.mode === "quad" ? "unit.quads" : "unit.sets", { n });
}

const set: GameWords<SetTally, SetView> = {
  boast: ({ misses }) => t("unit.misses", { n: misses }),
  progress: ({ count }, time, options) => time ?? pickCount(count, options),
  challenger: ({ count }, options) => pickCount(count, options),
  played: (view) => view.found.length / mostFinds(view),
};

const rummy: GameWords<RummyTally, RummyScreenView> = {
  boast: () => undefined,
  progress: ({ round = 0 }) => t("rummy.progress", { round }),
  challenger: ({ round = 0, count }) => t("race.holding", { round, n: count }),
  played: ({ stockSize, ranks }) => 1 - stockSize / (4 * ranks),
};

const contest: GameWords<ContestTally, ContestView> = {
  ...set,
  boast: () => undefined,
};

export const GAME_WORDS: Record<Options["game"], GameWords<Tally, unknown>> = {
  set,
  rummy,
  together: contest,
  computer: contest,
  shared: contest,
};

/** A line on a game that has not ended. */
export function progressLine(session: AnySession, showClock: boolean): string {
  const { options } = session;
  const isTimed = showClock && session.state.value.game.origin !== "guided";
  const time = isTimed ? clockTime(session.elapsed()) : undefined;
  return facts(
    variantName(options),
    GAME_WORDS[options.game].progress(session.state.value.progress, time, options),
  );
}
