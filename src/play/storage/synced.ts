import { signal } from "@preact/signals-core";
import type { Repository } from "./repository.ts";
import { Syncer } from "./syncer.ts";

/** Something held in memory and kept in step with storage, which goes on when storage fails. */
export abstract class Synced {
  /** True once storage has answered, failed or stayed silent too long. */
  readonly ready = signal(false);
  /** Resolves when it is ready. The first sync waits for the subclass to be constructed. */
  readonly loaded = Promise.resolve().then(() => this.sync());
  private readonly syncer = new Syncer(() => this.reconcile());
  readonly unsaved = this.syncer.failing;

  constructor(protected readonly repository: Repository) {}

  /** Stores what is new here, and takes over what is new there. */
  async sync(): Promise<void> {
    await this.syncer.run();
    this.ready.value = true;
  }

  protected abstract reconcile(): Promise<void>;
}
