import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Lineup } from "../../play/game/played.ts";
import { placeLine } from "./standings.ts";

/** Says of a game that it was played in a room, and once that is known, its player's place. */
export function roomTag(lineup: Lineup | undefined): string | undefined {
  if (!lineup) return undefined;
  const place = lineup.places?.[lineup.seat];
  return facts(t("stats.tag.room"), !!place && placeLine(place, lineup.players.length));
}
