import { itemAt, winnersOf } from "../../engine/index.ts";
import { facts, list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { COMPUTER_SEAT, type ContestOptions } from "../../play/contest/options.ts";
import type { Result } from "../../play/games/results.ts";
import { tidyName } from "../../play/links/name.ts";
import { pointsOf, verdictFor } from "../../play/stats/contests.ts";
import { variantName } from "./names.ts";

export function levelName(level: number): string {
  return t("computer.name", { level });
}

/** The computer in a sentence. Its level tells a translation what the name's gender is. */
export function ofLevel(level: number): { name: string; level: number } {
  return { name: levelName(level), level };
}

/** What whoever sits in a seat is called. No two seats are called the same. */
export function seatName(options: ContestOptions, seat: number): string {
  if ("level" in options)
    return seat === COMPUTER_SEAT ? levelName(options.level) : t("computer.you");
  const names = options.players.map(
    ({ name }, i) => tidyName(name) || t("together.player", { n: i + 1 }),
  );
  return itemAt(toldApart(names), seat);
}

/** Namesakes get their seats' numbers. If that makes another's name, so does that other. */
function toldApart(names: string[]): string[] {
  const keys = names.map((name) => name.toLowerCase());
  const isShared = keys.map((key) => keys.indexOf(key) !== keys.lastIndexOf(key));
  if (!isShared.includes(true)) return names;
  return toldApart(names.map((name, i) => (isShared[i] ? `${name} (${i + 1})` : name)));
}

/** A name for use in a sentence, isolated so that one written right to left doesn't reorder it. */
export function nameInSentence(options: ContestOptions, seat: number): string {
  return isolate(seatName(options, seat));
}

/** What was played, and that it was given up where the headline doesn't say so. */
export function subhead({ options, finished }: Result): string {
  return facts(variantName(options), "level" in options && !finished && t("result.givenUp"));
}

/** Who won. */
export function headline(options: ContestOptions, result: Result): string {
  if ("level" in options)
    return t("contest.verdict", { verdict: verdictFor(result), ...ofLevel(options.level) });
  if (!result.finished) return t("result.givenUp");
  const names = winnersOf(pointsOf(result)).map((seat) => nameInSentence(options, seat));
  if (names.length === options.players.length) return t("contest.allTied");
  return t("contest.winners", { n: names.length, names: list(names) });
}
