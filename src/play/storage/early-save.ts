import { FORMAT_VERSION } from "../format.ts";
import type { Save } from "../save.ts";
import type { Session } from "../session.ts";
import { GAME, RESULT, SLOT } from "./keys.ts";
import type { Store } from "./store.ts";

/**
 * Stores a first visit's game while the readers are still on their way. Since it can judge nothing
 * that it finds, it writes only into an empty slot, or over its own last write.
 */
export class EarlySave {
  private lastRevision: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly slot: string,
  ) {}

  async write(session: Session): Promise<void> {
    const [slotKey, gameKey] = [SLOT + this.slot, GAME + session.id];
    try {
      await this.store.transact(async (tx) => {
        const [slot, game] = await Promise.all([tx.get(slotKey), tx.get(gameKey)]);
        if (game ? (game as Save).revision !== this.lastRevision : slot) return;
        const { save, result } = session.state.peek();
        this.lastRevision = save.revision;
        tx.set(gameKey, { ...save, elapsed: session.elapsed() });
        if (result) tx.set(RESULT + result.id, result);
        if (!slot) tx.set(slotKey, { version: FORMAT_VERSION, games: [session.id] });
      });
      this.store.announce("changed");
    } catch {
      // The slot's own sync follows, which retries and tells the player.
    }
  }
}
