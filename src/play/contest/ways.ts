// The rules of each way of playing Set with others.

import { Contest, computerMove, HOLD_OFF_MS, SET_MODES } from "../../engine/index.ts";
import { ContestMatch } from "./match.ts";
import type { ContestMove } from "./moves.ts";
import {
  COMPUTER_SEAT,
  type ComputerOptions,
  PLAYER_SEAT,
  type SharedOptions,
  type TogetherOptions,
} from "./options.ts";

/** One player, who just taps, and the computer, whose picks are events like theirs. */
export class ComputerMatch extends ContestMatch {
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

/** People with a screen each, who just tap. A watcher and the server have no seat. */
export class SharedMatch extends ContestMatch {
  private readonly seat: number | undefined;

  constructor({ mode, players, seat }: SharedOptions, seed: string) {
    const waits = players.map(({ wait }) => wait);
    super(mode, seed, new Contest(SET_MODES[mode], waits, false));
    this.seat = seat;
  }

  protected tapper(): number | undefined {
    return this.seat;
  }
}

/** People round one device, who claim the table before they pick. */
export class TogetherMatch extends ContestMatch {
  constructor({ mode, players }: TogetherOptions, seed: string) {
    const waits = players.map(({ wait }) => wait);
    super(mode, seed, new Contest(SET_MODES[mode], waits, true));
  }

  due(): { move: ContestMove; at: number } | undefined {
    const claim = this.contest.getClaim();
    return claim && { move: { type: "timeOut", seat: claim.seat }, at: claim.until };
  }

  protected tapper(): number | undefined {
    return this.contest.getClaim()?.seat;
  }
}
