import type { Rate } from "./limits.ts";

/** A token bucket, kept as the time at which it will be full again. */
export class Allowance {
  private fullAt = 0;

  constructor(private readonly rate: Rate) {}

  get isFull(): boolean {
    return this.fullAt <= performance.now();
  }

  get isSpent(): boolean {
    return this.fullAt - performance.now() > (this.rate.burst - 1) * this.rate.everyMs;
  }

  /** Uses one, if there is one. */
  take(): boolean {
    if (this.isSpent) return false;
    this.fullAt = Math.max(this.fullAt, performance.now()) + this.rate.everyMs;
    return true;
  }
}
