import type { Options } from "../../play/save.ts";
import { common, count } from "./common.ts";
import { modes } from "./modes.ts";

/** "Classic" or "13 ranks". */
export function variantName(options: Options): string {
  return options.game === "set" ? modes[options.mode].name : count(options.ranks, "rank");
}

export function gameName(options: Options): string {
  return `${common[options.game]}, ${variantName(options)}`;
}

export const game = {
  menu: "Menu",
  learn: "Learn",
  hint: "Hint",
  pointed: "pointed out",
  inDeck: "in deck",
  newGame: "New game",
  result: "Result",
  over: "The game is over.",
};
