import { slotOf } from "../address.ts";
import { FORMAT_VERSION } from "../format.ts";
import { type Save, SaveSchema } from "../save.ts";
import type { Session, SessionState } from "../session.ts";
import { GAME, RESULT, SLOT } from "./keys.ts";
import { listRecords, readGame, readRecord, SlotSchema, setAside, Unreadable } from "./records.ts";
import type { Transaction } from "./store.ts";

/** A game that this tab holds in memory. */
export interface Held {
  session: Session;
  /** The game as it was when the transaction began. */
  state: SessionState;
  /** Whether the player has touched it since it was last in step with storage. */
  touched: boolean;
}

/**
 * Brings one slot in storage and in a tab into step, inside one transaction. Loading, saving and
 * following another tab are all this, so a game, its result and its slot never disagree.
 */
export class Reconciliation {
  /** The game that is now in the slot, unless it is empty or the game is from a newer release. */
  current: Session | undefined;
  /** Unfinished games that were pushed out of the slot, and are kept to be offered. */
  waiting: Session[] = [];
  trouble: Unreadable["cause"] | undefined;
  /** Whether other tabs have anything to follow. */
  isNews = false;
  private readonly readAhead = new Map<string, unknown>();

  constructor(
    private readonly tx: Transaction,
    private readonly slot: string,
  ) {}

  /** `stored` is what `readSlot` gave; `claimant` is a game that the player has just seated. */
  async run(stored: string[], held: readonly Held[], claimant?: string): Promise<this> {
    const heldIds = held.map(({ session }) => session.id);
    const kept: string[] = [];
    for (const id of new Set([...(claimant ? [claimant] : []), ...stored, ...heldIds])) {
      const game = await this.settle(id, held[heldIds.indexOf(id)]);
      if (!game) continue;
      if (game instanceof Unreadable) {
        if (kept.length === 0) this.trouble = game.cause;
      } else if (kept.length === 0) this.current = game;
      else if (game.isUnderWay()) this.waiting.push(game);
      else {
        // An ended game keeps its log; one with no move leaves nothing worth keeping.
        if (!game.state.peek().result) this.tx.delete(GAME + id);
        continue;
      }
      kept.push(id);
    }
    if (kept.join() !== stored.join()) {
      this.tx.set(SLOT + this.slot, { version: FORMAT_VERSION, games: kept });
      this.isNews = true;
    }
    return this;
  }

  /**
   * Also asks for the records of the `expected` games, so that saving a move waits for storage only
   * once. Each wait can queue behind a frame, while the move is on screen and not yet safe.
   */
  async readSlot(expected: readonly Session[]): Promise<string[]> {
    const key = SLOT + this.slot;
    const ahead = expected
      .flatMap(({ id }) => [GAME + id, RESULT + id])
      .map(async (other) => this.readAhead.set(other, await this.tx.get(other)));
    const [raw] = await Promise.all([this.tx.get(key), ...ahead]);
    if (raw === undefined) return [];
    const record = readRecord(SlotSchema, raw);
    if (!(record instanceof Unreadable)) return record.games;
    if (record.cause === "newer") throw record;
    setAside(this.tx, key, raw);
    return this.rebuildSlot();
  }

  private async get(key: string): Promise<unknown> {
    return this.readAhead.has(key) ? this.readAhead.get(key) : this.tx.get(key);
  }

  /** A damaged pointer must not cost the games that it pointed to. */
  private async rebuildSlot(): Promise<string[]> {
    const games = (await listRecords(this.tx, GAME, SaveSchema))
      .filter((save) => (save.endedAt === undefined || save.day) && slotOf(save) === this.slot)
      .sort((a, b) => b.startedAt - a.startedAt)
      .map((save) => save.id);
    this.tx.set(SLOT + this.slot, { version: FORMAT_VERSION, games });
    return games;
  }

  /** Decides between the stored and the held copy of one game, and leaves the winner stored. */
  private async settle(
    id: string,
    held: Held | undefined,
  ): Promise<Session | Unreadable | undefined> {
    const raw = await this.get(GAME + id);
    if (raw === undefined) return held && this.write(held);

    const stored = readRecord(SaveSchema, raw);
    if (held && !(stored instanceof Unreadable) && isAbreast(held, stored)) {
      held.session.clock.catchUp(stored.elapsed);
      return this.write(held, stored);
    }

    const game = readGame(raw);
    if (game instanceof Unreadable && game.cause === "newer") return game;
    const isSound = !(stored instanceof Unreadable || game instanceof Unreadable);
    if (!isSound || game.id !== id || slotOf(game) !== this.slot) {
      setAside(this.tx, GAME + id, raw);
      if (!held) this.trouble = "damaged";
      return held && this.write(held);
    }
    game.clock.catchUp(held?.session.clock.elapsed() ?? 0);
    // Loading may have dropped a selection; left in storage, it would look like news at every sync.
    return this.write({ session: game, state: game.state.peek() }, stored);
  }

  private write({ session, state }: Omit<Held, "touched">, stored?: Save): Promise<Session> {
    const save = { ...state.save, elapsed: session.elapsed() };
    const moved = save.revision !== stored?.revision || !hasSameSelection(save, stored);
    if (moved || save.elapsed > stored.elapsed) this.tx.set(GAME + save.id, save);
    this.isNews ||= moved;
    return this.recordResult(session, state);
  }

  private async recordResult(session: Session, { result }: SessionState): Promise<Session> {
    if (result && !(await this.get(RESULT + result.id))) this.tx.set(RESULT + result.id, result);
    return session;
  }
}

/** Whether the held game has everything that the stored one has. */
function isAbreast({ session, state, touched }: Held, stored: Save): boolean {
  return session.descendsFrom(stored) && (touched || hasSameSelection(state.save, stored));
}

function hasSameSelection(a: Save, b: Save): boolean {
  return a.selection.join() === b.selection.join();
}
