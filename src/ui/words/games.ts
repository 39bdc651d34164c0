// What is said and shown of each game outside its own screens.

import { Card, SetCard } from "../../engine/index.ts";
import { clockTime, exactTime, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestTally, ContestView } from "../../play/contest/match.ts";
import type { ComputerOptions, TogetherOptions } from "../../play/contest/options.ts";
import type { Unit } from "../../play/game/description.ts";
import type { Progress } from "../../play/game/match.ts";
import type { GameKind, GameName, Options, Tally } from "../../play/games/list.ts";
import { isTiedByTime, type Scored, scoreOf, unitOf } from "../../play/games/results.ts";
import type { AnySession } from "../../play/games/save.ts";
import type { RummyScreenView, RummyTally } from "../../play/rummy/match.ts";
import type { RummyOptions } from "../../play/rummy/options.ts";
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

/** The picture that stands for each game. */
export const EMBLEMS: Record<GameName, { cards: (SetCard | Card)[]; die?: number }> = {
  set: { cards: [new SetCard(1, 1, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 3, 3, 3)] },
  rummy: { cards: [7, 8, 9].map((rank) => new Card(Card.HEART, rank)), die: 5 },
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

/** So many seconds, sets or rounds, as a round figure such as a medal's target. */
export function amount(unit: Unit, n: number): string {
  return unit === "time" ? clockTime(1000 * n) : t(`unit.${unit}`, { n });
}

/** The figure that a game is ranked by. */
export function score(game: Scored): string {
  const unit = unitOf(game.options);
  return unit === "time" ? exactTime(game.elapsed) : amount(unit, scoreOf(game));
}

/** The score with its tie-breaker. */
export function fullScore(game: Scored): string {
  if (!isTiedByTime(game.options)) return score(game);
  return t("unit.inTime", { score: score(game), time: exactTime(game.elapsed) });
}
