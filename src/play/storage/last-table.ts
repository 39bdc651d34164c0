import { ifReadable } from "./formats.ts";
import { Synced } from "./synced.ts";

/** Which slot's table is open. It outlives the app, which reopens where it was closed. */
export class LastTable extends Synced {
  /** None until it has been read or noted. */
  private known: { slot?: string } | undefined;

  async read(): Promise<string | undefined> {
    await this.sync();
    return this.known?.slot;
  }

  /** With no slot, the player is not at a table. */
  note(slot: string | undefined): void {
    if (!slot && this.known && !this.known.slot) return;
    this.known = { slot };
    void this.sync();
  }

  protected async exchange(): Promise<void> {
    const { known, repository } = this;
    if (known)
      return repository.transact(async (records) => records.put("lastTable", undefined, known));
    const stored = await repository.transact((records) => records.get("lastTable"), "readonly");
    this.known ??= ifReadable(stored) ?? {};
  }
}
