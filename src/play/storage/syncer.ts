import { signal } from "@preact/signals-core";

/** How long storage may stay silent before the app goes on without it. */
export const PATIENCE_MS = 1300;
export const RETRY_MS = 2000;

/** Runs a storage job on demand, and again and again after a failure until it works. */
export class Syncer {
  readonly failing = signal(false);
  private retry: ReturnType<typeof setTimeout> | undefined;
  private started = 0;
  private lastSettled = 0;

  constructor(private readonly job: () => Promise<void>) {}

  /** Never rejects, and never takes longer than `PATIENCE_MS`. */
  run(): Promise<void> {
    clearTimeout(this.retry);
    const attempt = ++this.started;
    return new Promise((resolve) => {
      const settle = (worked: boolean): void => {
        clearTimeout(patience);
        // A later attempt carries this one's changes too, so its fate is the one that counts.
        this.lastSettled = Math.max(this.lastSettled, attempt);
        if (attempt === this.lastSettled) this.failing.value = !worked;
        if (attempt === this.started) {
          clearTimeout(this.retry);
          if (!worked) this.retry = setTimeout(() => this.run(), RETRY_MS);
        }
        resolve();
      };
      const patience = setTimeout(settle, PATIENCE_MS, false);
      this.job().then(
        () => settle(true),
        () => settle(false),
      );
    });
  }
}
