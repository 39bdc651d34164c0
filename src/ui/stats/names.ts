import { t } from "../../locales/index.ts";
import type { Options } from "../../play/games/list.ts";
import { variantName } from "../words/names.ts";

/** Short, but enough among the boards of both games: "Classic", "13-rank Rummy". */
export function boardName(options: Options): string {
  return options.mode ? variantName(options) : t("stats.board", { ranks: options.ranks });
}
