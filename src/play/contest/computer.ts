import {
  Contest,
  computerMove,
  HOLD_OFF_MS,
  SET_MODES,
  type SetModeName,
} from "../../engine/index.ts";
import type { GameDescription } from "../game/description.ts";
import { describeContest } from "./description.ts";
import type { ContestKind } from "./match.ts";
import { ContestMatch } from "./match.ts";
import type { ContestMove } from "./moves.ts";
import { type ComputerOptions, modeOfSlot } from "./options.ts";

export const PLAYER_SEAT = 0;
export const COMPUTER_SEAT = 1;
/** For a player whose pace is not known. */
export const FIRST_LEVEL = 2;

/** One player, who just taps, and the computer, whose picks are events like theirs. */
class ComputerMatch extends ContestMatch {
  constructor(
    private readonly options: ComputerOptions,
    private readonly seed: string,
  ) {
    super(options.mode, seed, new Contest(SET_MODES[options.mode], [0, 0], false));
  }

  due(selection: readonly number[]): { move: ContestMove; at: number } {
    const { picks, mode } = this.table.view();
    const { pick, wait } = computerMove(this.options.level, this.seed, picks);
    const isOneShort = picks.some(
      (each) =>
        each.filter((card) => selection.includes(card.getCardIndex())).length ===
          selection.length && selection.length === mode.pickSize - 1,
    );
    return {
      move: { type: "pick", cards: pick.map((card) => card.getCardIndex()), seat: COMPUTER_SEAT },
      at: this.contest.getDealtAt() + wait + (isOneShort ? HOLD_OFF_MS : 0),
    };
  }

  protected tapper(): number {
    return PLAYER_SEAT;
  }
}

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
  start: (options, seed) => new ComputerMatch(options, seed),

  chosen: ({ computer }) =>
    computerOptions(computer?.mode ?? "classic", computer?.level ?? FIRST_LEVEL),
  toDeal: ({ computer }, { slot, options }) =>
    options ?? computerOptions(modeOfSlot(slot), computer?.level ?? FIRST_LEVEL),
  choose: ({ mode, level }) => ({ computer: { mode, level } }),
};
