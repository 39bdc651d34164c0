import { checkArray, checkRange, checkType, refuse } from "../basics/checks.ts";
import { checkMode, type SetMode } from "./modes/mode.ts";
import { MAX_PLAYERS, MAX_SEATS, MIN_PLAYERS, WAITS } from "./seats.ts";

export const LOCK_OUT_MS = 3000;

const CLAIM_MS = 5000;
const CLAIM_MS_PER_EXTRA_CARD = 2000;

/** The time in which only one player may pick cards, after pressing their button. */
export interface Claim {
  seat: number;
  since: number;
  until: number;
}

export interface SeatState {
  points: number;
  /** When their wait after the last new table ends. */
  waitsUntil: number;
  /** When their lock-out after a wrong pick ends. */
  lockedUntil: number;
}

export type ContestRefusal = "locked-out" | "waiting" | "claimed" | "not-claimed" | "not-timed-out";

/**
 * The points and turns of several players at one table. A `SetGame` keeps the cards.
 * Times are milliseconds on the game's clock. A refusal changes nothing.
 */
export class Contest {
  private seats: readonly SeatState[];
  /** The claim under way. */
  private current: Claim | undefined;
  private dealtAt = 0;

  /** There is a wait for each seat. Without `byClaim`, anyone may pick at any time. */
  constructor(
    private readonly mode: SetMode,
    private readonly waits: readonly number[],
    private readonly byClaim: boolean,
  ) {
    checkMode(mode);
    if (mode.solo) refuse("mode", "one that can be played with others", mode.name);
    checkArray("waits", waits);
    checkRange(
      "the number of players",
      waits.length,
      MIN_PLAYERS,
      byClaim ? MAX_PLAYERS : MAX_SEATS,
    );
    for (const wait of waits)
      if (!WAITS.some((each) => each === wait)) refuse("each wait", `one of ${WAITS}`, wait);
    checkType("byClaim", byClaim, "boolean");
    this.seats = waits.map((wait) => ({ points: 0, waitsUntil: 1000 * wait, lockedUntil: 0 }));
  }

  getSeats(): readonly SeatState[] {
    return this.seats;
  }

  getClaim(): Claim | undefined {
    return this.current;
  }

  /** When the table last changed. */
  getDealtAt(): number {
    return this.dealtAt;
  }

  claim(seat: number, at: number): ContestRefusal | undefined {
    const refusal = this.delay(seat, at) ?? (this.current || !this.byClaim ? "claimed" : undefined);
    const time = CLAIM_MS + CLAIM_MS_PER_EXTRA_CARD * (this.mode.pickSize - 3);
    if (!refusal) this.current = { seat, since: at, until: at + time };
    return refusal;
  }

  /** Why a player can't pick cards now, if they can't. */
  refusalFor(seat: number, at: number): ContestRefusal | undefined {
    const delay = this.delay(seat, at);
    const isTheirs = !this.byClaim || (this.current?.seat === seat && at < this.current.until);
    return delay ?? (isTheirs ? undefined : "not-claimed");
  }

  /** Scores a full pick. */
  pick(seat: number, at: number, isValid: boolean): ContestRefusal | undefined {
    checkType("isValid", isValid, "boolean");
    const refusal = this.refusalFor(seat, at);
    if (refusal) return refusal;
    if (isValid) this.reward(seat, at);
    else this.punish(seat, at);
    return undefined;
  }

  /** Ends a claim whose time has run out, as a wrong pick. */
  timeOut(seat: number, at: number): ContestRefusal | undefined {
    this.checkMove(seat, at);
    if (this.current?.seat !== seat || at < this.current.until) return "not-timed-out";
    this.punish(seat, at);
    return undefined;
  }

  private reward(seat: number, at: number): void {
    this.current = undefined;
    this.dealtAt = at;
    this.seats = this.seats.map((state, each) => ({
      ...state,
      points: state.points + Number(each === seat),
      waitsUntil: at + 1000 * (this.waits[each] ?? 0),
    }));
  }

  private punish(seat: number, at: number): void {
    this.current = undefined;
    this.seats = this.seats.map((state, each) =>
      each === seat
        ? { ...state, points: Math.max(0, state.points - 1), lockedUntil: at + LOCK_OUT_MS }
        : state,
    );
  }

  private delay(seat: number, at: number): ContestRefusal | undefined {
    this.checkMove(seat, at);
    const { lockedUntil, waitsUntil } = this.seats[seat] as SeatState;
    if (at < lockedUntil) return "locked-out";
    return at < waitsUntil ? "waiting" : undefined;
  }

  private checkMove(seat: number, at: number): void {
    checkRange("seat", seat, 0, this.seats.length - 1);
    checkRange("at", at, 0);
  }
}

/** The seats with the most points. A tie is shared. */
export function winnersOf(points: readonly number[]): number[] {
  checkArray("points", points);
  for (const each of points) checkRange("each of the points", each, 0);
  return points.flatMap((each, seat) => (each === Math.max(...points) ? seat : []));
}
