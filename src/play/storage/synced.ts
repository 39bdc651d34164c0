import { signal } from "@preact/signals-core";
import type { Store } from "./store.ts";
import { Syncer } from "./syncer.ts";

export type Readers = typeof import("./readers.ts");

/** Something held in memory and kept in step with storage, which goes on when storage fails. */
export abstract class Synced {
  /** True once storage has answered, failed or stayed silent too long. */
  readonly ready = signal(false);
  private readonly syncer = new Syncer(async () => this.reconcile(await this.readers));
  readonly unsaved = this.syncer.failing;

  constructor(
    protected readonly store: Store,
    private readonly readers: Promise<Readers>,
  ) {
    void this.sync();
  }

  /** Goes ahead without the readers, because nothing is stored. */
  startBlank(): void {
    this.ready.value = true;
  }

  /** Stores what is new here, and takes over what is new there. */
  async sync(): Promise<void> {
    // Waiting for code is not storage's silence, so it comes before the syncer's patience starts.
    await this.readers.catch(() => undefined);
    await this.syncer.run();
    this.ready.value = true;
  }

  protected abstract reconcile(readers: Readers): Promise<void>;
}
