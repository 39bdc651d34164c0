import type { Overview } from "../games/overview.ts";
import { rummyOptions } from "../rummy/options.ts";

export const MARKET = rummyOptions("market");

/** Market is the next thing to try after any plain game of Rummy, until it has been tried. */
export function offersMarket({ played = [] }: Overview): boolean {
  const modes = played.filter(({ game }) => game === "rummy").map(({ mode }) => mode);
  return modes.includes(undefined) && !modes.includes(MARKET.mode);
}
