import { MAX_SEATS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Refusal } from "../../play/rooms/protocol.ts";
import type { Choice } from "../../play/rooms/view.ts";
import { variantName } from "../words/names.ts";
import type { RaceOptions } from "./state.ts";

export function wayName(way: Choice["way"]): string {
  return t(way === "table" ? "game.shared" : "room.race");
}

/** "Classic", "Market" or "Dice Rummy". */
export function modeName(options: RaceOptions): string {
  return options.mode ? variantName(options) : t("game.rummy");
}

export function modeLine(options: RaceOptions, way: Choice["way"]): string {
  // Classic's own line speaks of a clock, and one table has none.
  if (way === "table" && options.mode === "classic") return t("room.wholeDeck");
  return options.mode ? t(`mode.${options.mode}.line`) : variantName(options);
}

export function refusalLine(reason: Refusal): string {
  if (reason === "too-few") return t("room.tooFew");
  if (reason === "too-many") return t("room.tooMany", { n: MAX_SEATS });
  if (reason === "not-saved") return t("room.notSaved");
  if (reason === "log-full") return t("room.logFull");
  // The screen offers no such order, so the room must have changed while it was on its way.
  return t("room.refused");
}
