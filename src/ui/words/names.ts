import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { GameName, Options } from "../../play/games/list.ts";

/** The game that each kind is a way of playing. */
export const GAME_OF: Record<Options["game"], GameName> = {
  set: "set",
  rummy: "rummy",
  together: "set",
  computer: "set",
  shared: "set",
};

/** "Classic" or "13 ranks". */
export function variantName(options: Options): string {
  const mode = options.mode ? t(`mode.${options.mode}.name`) : "";
  switch (options.game) {
    case "set":
      return t("strict.variant", { strict: options.strict ?? false, mode });
    case "rummy":
      return mode || t("unit.ranks", { n: options.ranks });
    case "together":
    case "shared":
      return facts(mode, t("unit.players", { n: options.players.length }));
    case "computer":
      return facts(mode, t("unit.level", { n: options.level }));
  }
}

export function gameName(options: Options): string {
  return t("game.variant", { game: t(`game.${options.game}`), variant: variantName(options) });
}
