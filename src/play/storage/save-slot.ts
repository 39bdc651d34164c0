import { batch, signal } from "@preact/signals-core";
import { newId } from "../game/fields.ts";
import { makeDealCode } from "../games/codes.ts";
import { cardsOf } from "../games/results.ts";
import { type AnySession, type NewGame, type Save, startSession } from "../games/save.ts";
import { type Entry, Exchange, type Trouble } from "./exchange.ts";
import { ifReadable, Unreadable } from "./formats.ts";
import { jotLook, shareLook } from "./looks.ts";
import type { Records } from "./records.ts";
import type { Repository } from "./repository.ts";
import { Synced } from "./synced.ts";

/** A change of writer, or of the game on the table, that has yet to be stored. */
interface Wish {
  isWriter: boolean;
  /** The game to put on the table. */
  seated?: AnySession;
}

/** Long enough for the tap's frame to have been drawn. */
export const AFTER_TAP_MS = 40;

/** Where one mode's game is kept. One window at a time is its writer, and the others follow. */
export class SaveSlot extends Synced {
  readonly session = signal<AnySession | undefined>();
  /** Unfinished games that were pushed off the table. */
  readonly waiting = signal<readonly AnySession[]>([]);
  readonly trouble = signal<Trouble | undefined>();
  readonly isWriter = signal(false);
  private readonly windowId = newId();
  private wish: Wish | undefined;
  /** Games that have left the table here, with changes that storage has yet to take. */
  private replaced: AnySession[] = [];
  /** Each game's `changes` as they were when storage last had them. */
  private readonly stored = new WeakMap<AnySession, unknown>();
  /** Whether a move has yet to be stored. Only that waits for the disk. */
  private hasMove = false;
  private stopWatching: (() => void) | undefined;

  constructor(
    readonly name: string,
    repository: Repository,
  ) {
    super(repository);
  }

  /** Makes this window the writer, once it has caught up with storage or found it out of reach. */
  async takeOver(seated = this.wish?.seated): Promise<void> {
    const wish = { isWriter: true, seated };
    this.wish = wish;
    await this.sync();
    if (this.wish === wish) this.isWriter.value = true;
  }

  /** Gives up being the writer, at the next sync. */
  leave(): void {
    this.wish = { ...this.wish, isWriter: false };
  }

  /** Deals a new game. One under way counts as given up, but waits its turn behind a lesson. */
  start(game: NewGame): AnySession {
    const isLesson = game.origin === "guided";
    // A deal that waits here is taken up again, or its cards could be played twice as new.
    const isSame = (other: AnySession): boolean =>
      !isLesson && makeDealCode(other.state.peek().game) === makeDealCode(game);
    const session = this.waiting.peek().find(isSame) ?? startSession(game);
    batch(() => {
      const old = this.session.peek();
      if (old?.isUnderWay() && !isLesson) old.play({ type: "giveUp" });
      // Its clock has run on since it was stored, and that time stays with its cards.
      else if (old && !old.state.peek().result) this.stored.delete(old);
      this.seat(session);
    });
    return session;
  }

  /** Puts a game on the table. The one there, if under way, waits its turn. */
  seat(session: AnySession): void {
    batch(() => {
      this.waiting.value = this.waiting.peek().filter((other) => other !== session);
      if (this.trouble.peek() === "newer") this.trouble.value = undefined;
      this.isWriter.value = true;
      this.show(session);
    });
    void this.takeOver(session);
  }

  /** Stores a clock that has stopped. The page may be closing, too soon for a whole exchange. */
  storeClock(): void {
    const session = this.session.peek();
    if (session && this.isWriter.peek())
      this.repository.jot((records) => jotLook(records, session));
    void this.sync();
  }

  /** Lets go of everything in memory, so that nothing is written back after an erase. */
  forget(): void {
    this.wish &&= { isWriter: this.wish.isWriter };
    batch(() => {
      this.show(undefined);
      this.waiting.value = [];
      this.replaced = [];
    });
  }

  /** Every game that this window has of the slot, the one on the table first. */
  sessions(): AnySession[] {
    return [this.session.peek() ?? [], this.replaced, this.waiting.peek()].flat();
  }

  protected async exchange(games?: readonly Save[]): Promise<void> {
    try {
      const { wish, exchange } = await this.repository.transact(
        (records) => this.run(records, games),
        this.hasMove ? "strict" : undefined,
      );
      for (const [session, changes] of exchange.stored) this.stored.set(session, changes);
      this.hasMove &&= this.sessions().some((session) => this.isUnstored(session));
      this.replaced = this.replaced.filter((session) => this.isUnstored(session));
      if (this.wish === wish) this.wish = undefined;
      if (exchange.news) this.repository.announce(exchange.news);
    } catch (error) {
      // To read every game in the slot's own transaction would shut out other windows' moves.
      if (error instanceof Unreadable && error.cause === "damaged" && !games)
        return this.exchange(await this.repository.list("game"));
      if (error instanceof Unreadable) this.trouble.value = error.cause;
      throw error;
    }
  }

  /** Loading, saving and following are all this, so a game, its result and its slot always agree. */
  private async run(
    records: Records,
    games?: readonly Save[],
  ): Promise<{ wish: Wish | undefined; exchange: Exchange }> {
    const exchange = new Exchange(records, this.name);
    const idsOf = (sessions: AnySession[]): string[] => sessions.map(({ id }) => id);
    await Promise.all([
      exchange.readList(games),
      records.fetch("writer", [this.name]),
      records.fetch("game", idsOf(this.sessions())),
      records.fetch(
        "look",
        this.sessions().map((session) => cardsOf(session.state.peek().game)),
      ),
    ]);
    const [wish, own] = [this.wish, this.sessions()];
    // From here until the table is shown nothing waits for storage, so no tap can come in between.
    await records.fetch("game", [...exchange.listed, ...idsOf(own)]);

    const isWriter = await this.store(records, exchange, wish);

    // Of a game that has gone two ways, the way that is being played keeps the table.
    const first = wish?.seated ?? (isWriter && exchange.trouble ? own[0] : undefined);
    const entries: Entry[] = [];
    for (const id of new Set([...idsOf(first ? [first] : []), ...exchange.listed, ...idsOf(own)])) {
      const entry = await exchange.load(
        id,
        own.find((session) => session.id === id),
      );
      if (entry) entries.push(entry);
    }
    const kept = exchange.list(entries);
    // If the player has moved on meanwhile, the transaction that they set off will decide.
    if (this.wish === wish) this.present(kept, isWriter, exchange.trouble);
    await exchange.addResults(entries);
    // The game on the table comes last, so that it learns from those that it has replaced.
    for (const { session } of entries.toReversed())
      if (session) await shareLook(records, session, isWriter);
    return { wish, exchange };
  }

  /** Stores what is new in this window, and says whether it is now the writer. */
  private async store(records: Records, exchange: Exchange, wish?: Wish): Promise<boolean> {
    const writer = ifReadable(await records.get("writer", this.name));
    const wasWriter = writer?.window === this.windowId;
    // A window that put games back into cleared storage may have been behind the true writer.
    const mayBeAhead = !wasWriter && !!writer?.refilled && this.isWriter.peek();
    let refilled = false;
    for (const session of this.sessions()) {
      const isGone = this.stored.has(session) && !(await records.get("game", session.id));
      if (isGone || mayBeAhead || this.isUnstored(session))
        await exchange.store(session, wasWriter);
      refilled ||= isGone;
    }
    const isWriter =
      wish?.isWriter ?? (refilled || (this.isWriter.peek() && (wasWriter || !writer)));
    // The writer trusts storage to be as it left it, so another window that writes must unseat it.
    if (!isWriter && (wasWriter || exchange.news)) records.delete("writer", this.name);
    if (isWriter && !wasWriter)
      records.put("writer", this.name, { window: this.windowId, refilled });
    // The old writer is told to stop, and in turn tells the new one how far its clock had come.
    if (isWriter ? !wasWriter : this.isWriter.peek()) exchange.tell("changed");
    return isWriter;
  }

  private present(entries: readonly Entry[], isWriter: boolean, trouble?: Trouble): void {
    for (const { session } of entries)
      if (session && !this.sessions().includes(session))
        this.stored.set(session, session.changes.peek());
    const [first, ...rest] = entries;
    const waiting = rest.flatMap(({ session }) => session ?? []);
    // In one step, or a slot that seemed empty and untroubled in between would be dealt into.
    batch(() => {
      // Damage is set aside and so found only once: its notice must stay. A newer save is found at every sync.
      if (first && !first.session) this.trouble.value = "newer";
      else if (trouble || this.trouble.peek() === "newer") this.trouble.value = trouble;
      if (waiting.length > 0 || this.waiting.peek().length > 0) this.waiting.value = waiting;
      if (first?.session !== this.session.peek()) this.show(first?.session);
      this.isWriter.value = isWriter;
    });
  }

  private isUnstored(session: AnySession): boolean {
    return this.stored.get(session) !== session.changes.peek();
  }

  private show(session: AnySession | undefined): void {
    const old = this.session.peek();
    if (old && this.isUnstored(old)) this.replaced.push(old);
    this.stopWatching?.();
    this.stopWatching = session && this.watch(session);
    this.session.value = session;
  }

  /** A move is stored at once, and a selection after its frame. Either takes the game over. */
  private watch(session: AnySession): () => void {
    let [changes, state] = [session.changes.peek(), session.state.peek()];
    return session.changes.subscribe((now) => {
      if (now === changes) return;
      this.hasMove ||= state !== session.state.peek();
      if (!this.isWriter.peek()) void this.takeOver();
      else if (state !== session.state.peek()) void this.sync();
      else setTimeout(() => this.sync(), AFTER_TAP_MS);
      [changes, state] = [now, session.state.peek()];
    });
  }
}
