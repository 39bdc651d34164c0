import { signal } from "@preact/signals-core";

/** A stopwatch, in whole milliseconds. */
export class Clock {
  /** Counts the times that it has caught up, so that its face can follow at once. */
  readonly leaps = signal(0);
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

  add(milliseconds: number): void {
    this.banked += milliseconds;
  }

  /** Calls back once the running clock reads `time`, never sooner. It gives a way to cancel. */
  at(time: number, act: () => void): () => void {
    const check = (): void => {
      if (this.elapsed() >= time) act();
      else timer = setTimeout(check, time - this.elapsed());
    };
    let timer = setTimeout(check, time - this.elapsed());
    return () => clearTimeout(timer);
  }

  /** Where two windows, or two games on one deal, disagree on the time, the larger value wins. */
  catchUp(elapsed: number): void {
    const behind = elapsed - this.elapsed();
    if (behind <= 0) return;
    this.add(behind);
    this.leaps.value++;
  }
}
