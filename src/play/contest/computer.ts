import type { SetModeName } from "../../engine/index.ts";
import type { GameDescription } from "../game/description.ts";
import { describeContest, rules } from "./description.ts";
import type { ContestKind } from "./match.ts";
import { type ComputerOptions, modeOfSlot } from "./options.ts";

/** For a player whose pace is not known. */
export const FIRST_LEVEL = 2;

function computerOptions(mode: SetModeName, level: number): ComputerOptions {
  return { game: "computer", mode, level };
}

export const COMPUTER: GameDescription<ContestKind<ComputerOptions>> = {
  ...describeContest<ComputerOptions>({
    game: "computer",
    name: "level",
    letters: "VS",
    usual: FIRST_LEVEL,
    numberOf: ({ level }) => level,
    optionsOf: computerOptions,
  }),
  start: (options, seed) => new (rules.get().ComputerMatch)(options, seed),

  chosen: ({ computer }) =>
    computerOptions(computer?.mode ?? "classic", computer?.level ?? FIRST_LEVEL),
  toDeal: ({ computer }, { slot, options }) =>
    options ?? computerOptions(modeOfSlot(slot), computer?.level ?? FIRST_LEVEL),
  choose: ({ mode, level }) => ({ computer: { mode, level } }),
};
