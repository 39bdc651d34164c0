import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import type { Lineup } from "../../play/game/played.ts";
import { namesOf } from "../members/names.ts";

/** More than this are counted, and not named. */
export const MOST_NAMED = 3;

/** A watcher has no seat, and a game that nobody played has no places. */
export type Seating = Omit<Lineup, "seat"> & { seat: number | undefined };

/** Who won a room's game, as the player in `seat` is told. */
export function winnersLine({ seat, players, places = [] }: Seating): string {
  const winners = namesOf(players).filter((_, each) => places[each] === 1);
  const n = winners.length;
  if (n === 0) return t("placed.noWinner");
  if (n === players.length) return t("contest.allTied");
  if (seat !== undefined && places[seat] === 1) return t("placed.youWin", { shared: n > 1 });
  if (n > MOST_NAMED) return t("placed.manyWin", { n });
  return t("contest.winners", { n, names: list(winners.map(isolate)) });
}
