import { signal } from "@preact/signals-core";
import { Clock } from "../../game/clock.ts";

/** A room's game's clock, as the server's messages tell it. It is negative during the countdown. */
export class GameClock {
  /** The whole seconds left before the cards show, and 0 from then on. */
  readonly countdown = signal(0);
  private readonly clock: Clock;
  private stopWaiting: (() => void) | undefined;

  constructor(reading: number) {
    this.clock = new Clock(reading);
    this.clock.start();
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
