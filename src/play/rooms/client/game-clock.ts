import { signal } from "@preact/signals-core";
import { Clock } from "../../game/clock.ts";

/** A reading may be this late, and the date may drift this far, with nothing amiss. */
const SLACK_MS = 1000;

/** A room's game's clock, as the server's messages tell it. It is negative during the countdown. */
export class GameClock {
  /** The whole seconds left before the cards show, and 0 from then on. */
  readonly countdown = signal(0);
  private readonly clock: Clock;
  /** The date at which it read 0. */
  private origin: number;
  /** What it has gained on the date's word alone. */
  private guessed = 0;
  private stopWaiting: (() => void) | undefined;

  constructor(reading: number) {
    this.clock = new Clock(reading);
    this.clock.start();
    this.origin = Date.now() - reading;
    this.count();
  }

  elapsed(): number {
    return this.clock.elapsed();
  }

  /** Every reading comes late by its time on the way, so the one furthest ahead is the truest. */
  sync(reading: number): void {
    this.clock.catchUp(reading);
    this.count();
  }

  /** A sleeping phone's timers stand still, and its date does not. Says whether it was behind. */
  followDate(): boolean {
    const behind = Date.now() - this.origin - this.elapsed();
    if (behind <= SLACK_MS) return false;
    this.guessed += behind;
    this.sync(this.elapsed() + behind);
    return true;
  }

  /** If a fresh reading shows that the date was only set forward, it goes back, and says how far. */
  dropGuesses(reading: number): number {
    const ahead = Math.min(this.guessed, this.elapsed() - reading);
    const back = ahead > SLACK_MS ? ahead : 0;
    this.clock.add(-back);
    this.sync(reading);
    [this.origin, this.guessed] = [Date.now() - this.elapsed(), 0];
    return back;
  }

  close(): void {
    this.stopWaiting?.();
  }

  private count(): void {
    this.close();
    const seconds = Math.max(0, Math.ceil(-this.elapsed() / 1000));
    if (seconds > 0) this.stopWaiting = this.clock.at(1000 * (1 - seconds), () => this.count());
    this.countdown.value = seconds;
  }
}
