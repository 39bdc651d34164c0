import { type AnySetCard, itemAt, type SetMode } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { SetView } from "../../play/set/match.ts";
import type { Ink } from "../../play/storage/inks.ts";
import { darkCards, inks, palette } from "../kit/appearance.ts";

const EDGES = ["plain", "dotted", "barred", "doubled"];

/** The key of the word for a colour, from 1 to 4, in the palette in use. */
export function ink(color: number): string {
  if (palette.value === "mono") return itemAt(EDGES, color - 1);
  return inkWord(itemAt(inks.value, color - 1));
}

/** On dark cards, black ink is drawn white. */
export function inkWord(ink: Ink): string {
  return ink === "black" && darkCards.value ? "white" : ink;
}

/** "3 green striped ovals". */
export function cardName({ count, color, fill, shape, frame }: AnySetCard): string {
  return t("set.card", { count, color: ink(color), fill, shape, frame });
}

/** The cards that the last move dealt, for a player who can't see them. */
export function newCards({ last, mode }: SetView): string | undefined {
  const names = !mode.faceDown && last && series(last.dealt.map(cardName));
  return names ? t("table.new", { cards: names }) : undefined;
}

/** The key of the word for a mode's picks. */
export function pickName({ pickName = "set" }: SetMode): string {
  return pickName;
}

/** What a mode asks of the player. */
export function taskOf({ modeName }: SetView): string {
  return t(`mode.${modeName}.task`);
}
