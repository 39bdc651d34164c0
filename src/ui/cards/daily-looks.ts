import type { ComponentProps } from "preact";
import type { Day } from "../../play/game/days.ts";
import { dailyOptions } from "../../play/games/daily.ts";
import type { DailyName } from "../../play/games/list.ts";
import { EMBLEMS } from "./emblems.ts";
import type { Fan } from "./fan.tsx";
import { RUMMY_LOOKS } from "./rummy-looks.ts";
import { MODE_LOOKS } from "./set-looks.ts";

/** A small picture of a daily game: a card for Set, a die for Rummy, and two of the guest's cards. */
export function dailyPicture(name: DailyName, day: Day): ComponentProps<typeof Fan> {
  if (name === "set") return { cards: EMBLEMS.set.cards.slice(1, 2) };
  if (name === "rummy") return { cards: [], die: EMBLEMS.rummy.die };
  // The build can't know the date, and so the guest.
  if (import.meta.env.SSR) return { cards: [] };
  const { mode = "market" } = dailyOptions(name, day);
  const cards =
    mode === "market" || mode === "foresight" ? RUMMY_LOOKS[mode].cards : MODE_LOOKS[mode].pick;
  return { cards: cards.slice(0, 2), faceDown: mode === "memory" };
}
