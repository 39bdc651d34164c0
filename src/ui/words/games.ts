import { clockTime, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { ComputerOptions, TogetherOptions } from "../../play/contest/options.ts";
import type { ContestTally } from "../../play/contest/tally.ts";
import type { Progress } from "../../play/game/match.ts";
import type { GameKind, GameName, Options, Tally } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import type { RummyScreenView } from "../../play/rummy/match.ts";
import type { RummyOptions } from "../../play/rummy/options.ts";
import type { RummyTally } from "../../play/rummy/tally.ts";
import type { SetOptions, SetTally } from "../../play/set/kind.ts";
import { mostFinds, type SetView } from "../../play/set/match.ts";

interface GameWords<Options, Tally, View> {
  /** The game that it is a way of playing. */
  game: GameName;
  /** "Classic" or "13 ranks". */
  variant(options: Options): string;
  /** What a shared message says besides the score. */
  boast(tally: Tally): string | undefined;
  /** How far a game in progress is, and a friend's in a race. */
  progress(progress: Progress, time: string | undefined): string;
  challenger(progress: Progress): string;
  /** How much of a game has been played, from 0 to 1. */
  played(view: View): number;
}

const set: GameWords<SetOptions, SetTally, SetView> = {
  game: "set",
  variant: ({ mode, strict = false }) =>
    t("strict.variant", { strict, mode: t(`mode.${mode}.name`) }),
  boast: ({ misses }) => t("unit.misses", { n: misses }),
  progress: (progress, time) => time ?? set.challenger(progress),
  challenger: ({ count }) => t("unit.sets", { n: count }),
  played: (view) => view.found.length / mostFinds(view),
};

const rummy: GameWords<RummyOptions, RummyTally, RummyScreenView> = {
  game: "rummy",
  variant: ({ ranks, mode }) => (mode ? t(`mode.${mode}.name`) : t("unit.ranks", { n: ranks })),
  boast: () => undefined,
  progress: ({ round = 0 }) => t("rummy.progress", { round }),
  challenger: ({ round = 0, count }) => t("race.holding", { round, n: count }),
  played: ({ stockSize, ranks }) => 1 - stockSize / (4 * ranks),
};

const together: GameWords<TogetherOptions, ContestTally, ContestView> = {
  ...set,
  variant: ({ mode, players }) =>
    facts(t(`mode.${mode}.name`), t("unit.players", { n: players.length })),
  boast: () => undefined,
};

const computer: GameWords<ComputerOptions, ContestTally, ContestView> = {
  ...together,
  variant: ({ mode, level }) => facts(t(`mode.${mode}.name`), t("unit.level", { n: level })),
};

export const GAME_WORDS: Record<GameKind, GameWords<Options, Tally, unknown>> = {
  set,
  rummy,
  together,
  computer,
};

export function variantName(options: Options): string {
  return GAME_WORDS[options.game].variant(options);
}

export function gameName(options: Options): string {
  return t("game.variant", { game: t(`game.${options.game}`), variant: variantName(options) });
}

/** A line on a game that has not ended. */
export function progressLine(session: AnySession, showClock: boolean): string {
  const { options } = session;
  const time = showClock ? clockTime(session.elapsed()) : undefined;
  return facts(
    variantName(options),
    GAME_WORDS[options.game].progress(session.state.value.progress, time),
  );
}
