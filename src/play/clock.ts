/** A stopwatch, in whole milliseconds. */
export class Clock {
  private startedAt: number | undefined;

  constructor(private banked = 0) {}

  elapsed(): number {
    const running = this.startedAt === undefined ? 0 : performance.now() - this.startedAt;
    return this.banked + Math.round(running);
  }

  start(): void {
    this.startedAt ??= performance.now();
  }

  stop(): void {
    this.banked = this.elapsed();
    this.startedAt = undefined;
  }

  /** Where two tabs disagree on the time, the larger value wins. */
  catchUp(elapsed: number): void {
    this.banked += Math.max(0, elapsed - this.elapsed());
  }
}
