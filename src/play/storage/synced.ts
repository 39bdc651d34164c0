import { batch, signal } from "@preact/signals-core";
import type { Repository } from "./repository.ts";
import { PATIENCE_MS } from "./store.ts";

export const RETRY_MS = 2000;

/** Something held in memory and kept in step with storage. It goes on working when storage fails. */
export abstract class Synced {
  /** True once storage has answered, failed or stayed silent too long. */
  readonly ready = signal(false);
  /** True from a failure until one of the retries works. */
  readonly unsaved = signal(false);
  private retry: ReturnType<typeof setTimeout> | undefined;
  private started = 0;
  private lastSettled = 0;

  constructor(protected readonly repository: Repository) {}

  /** Stores what is new here, and takes up what is new there. It resolves within `PATIENCE_MS`. */
  sync(): Promise<void> {
    clearTimeout(this.retry);
    const attempt = ++this.started;
    return new Promise((resolve) => {
      const settle = (worked: boolean): void => {
        clearTimeout(patience);
        // A later attempt carries this one's changes too, so its fate is the one that counts.
        this.lastSettled = Math.max(this.lastSettled, attempt);
        if (attempt === this.started) {
          clearTimeout(this.retry);
          if (!worked) this.retry = setTimeout(() => this.sync(), RETRY_MS);
        }
        batch(() => {
          if (attempt === this.lastSettled) this.unsaved.value = !worked;
          this.ready.value = true;
        });
        resolve();
      };
      const patience = setTimeout(settle, PATIENCE_MS, false);
      this.exchange().then(
        () => settle(true),
        () => settle(false),
      );
    });
  }

  /** One attempt. */
  protected abstract exchange(): Promise<void>;
}
