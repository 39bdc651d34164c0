import { continues } from "../game/events.ts";
import { hasBegun, hasEnded } from "../game/played.ts";
import { slotOf } from "../games/list.ts";
import { type AnySession, openSession, type Save } from "../games/save.ts";
import { storeCopy } from "./copies.ts";
import { noteResults } from "./derived.ts";
import { ifReadable, isNewer, orDamaged, Unreadable } from "./formats.ts";
import type { Records } from "./records.ts";
import type { News } from "./store.ts";

export type Trouble = Unreadable["cause"] | "branched";

/** A game of a slot. One that only a newer release can open has no session. */
export interface Entry {
  id: string;
  session?: AnySession;
}

/** One transaction's work on a slot: a window's games go in, and the slot's games come out. */
export class Exchange {
  /** Each game's `changes` as they are in storage, once the transaction has been committed. */
  readonly stored = new Map<AnySession, unknown>();
  /** What other windows have to follow. */
  news: News | undefined;
  trouble: Trouble | undefined;
  /** The ids in the slot, the game on the table first. */
  listed: string[] = [];

  constructor(
    private readonly records: Records,
    private readonly slot: string,
  ) {}

  /** Throws a slot that only a newer release can read, or a damaged one if not given all `games`. */
  async readList(games?: readonly Save[]): Promise<void> {
    const { records, slot } = this;
    const stored = await records.get("slot", slot);
    if (isNewer(stored)) throw stored;
    this.listed = ifReadable(stored)?.games ?? [];
    if (!(stored instanceof Unreadable)) return;
    if (!games) throw stored;
    // A damaged list must not cost the games that were on it.
    await records.setAside("slot", slot);
    this.listed = games
      .filter((save) => (!hasEnded(save) || save.day) && slotOf(save) === slot)
      .sort((a, b) => b.startedAt - a.startedAt)
      .map(({ id }) => id);
    records.put("slot", slot, { games: this.listed });
  }

  /** The writer knows that the record is as it left it. For anyone else, the logs decide. */
  async store(session: AnySession, isWriter: boolean): Promise<void> {
    const save = session.toSave();
    if (isWriter && !((await this.records.get("game", save.id)) instanceof Unreadable))
      this.records.put("game", save.id, save);
    else {
      const { id, races } = await storeCopy(this.records, save);
      session.addRaces(races);
      if (id !== save.id) this.trouble = "branched";
      session.branchAs(id);
    }
    this.stored.set(session, session.changes.peek());
    this.tell(hasEnded(save) ? "history" : "changed");
  }

  /** A stored game. The window's own session stands for it if they differ only in the clock. */
  async load(id: string, own: AnySession | undefined): Promise<Entry | undefined> {
    const stored = await this.records.get("game", id);
    if (!stored || isNewer(stored)) return stored && { id };
    const save = ifReadable(stored);
    const session = save && (own && isAlike(own.toSave(), save) ? own : this.open(save));
    if (!save || !session) {
      await this.records.setAside("game", id);
      if (own) await this.store(own, true);
      else this.trouble = "damaged";
      return own && { id, session: own };
    }
    session.clock.catchUp(Math.max(save.elapsed, own?.elapsed() ?? 0));
    // A selection that didn't fit has been dropped, and would otherwise look like news for ever.
    const isMended = session.selection.peek().length < save.selection.length;
    if ((isMended || session.elapsed() > save.elapsed) && !this.stored.has(session))
      this.records.put("game", id, session.toSave());
    return { id, session };
  }

  /** Lists the game on the table, and then those that wait their turn: any under way, or newer. */
  list(entries: readonly Entry[]): Entry[] {
    const hasMoves = ({ session }: Entry): boolean =>
      !!session && hasBegun(session.state.peek().game);
    const [first] = entries;
    // A day has one game, so one dealt while storage was silent gives way to one that was begun.
    const begun = first?.session?.day && !hasMoves(first) && entries.find(hasMoves);
    const kept = [...new Set(begun ? [begun, ...entries] : entries)].filter(
      ({ session }, place) => place === 0 || !session || session.isUnderWay(),
    );
    // An ended game keeps its log, but one with no move leaves nothing worth keeping.
    for (const entry of entries)
      if (!kept.includes(entry) && !hasMoves(entry)) this.records.delete("game", entry.id);
    const games = kept.map(({ id }) => id);
    if (games.join() !== this.listed.join()) {
      this.records.put("slot", this.slot, { games });
      this.tell("changed");
    }
    return kept;
  }

  /** A result shares the transaction of its game's last move. */
  async addResults(entries: readonly Entry[]): Promise<void> {
    for (const result of entries.flatMap(({ session }) => session?.state.peek().result ?? []))
      if (await this.records.addOnce("result", result)) {
        await noteResults(this.records, [result.id]);
        this.tell("history");
      }
  }

  tell(news: News): void {
    if (this.news !== "history") this.news = news;
  }

  /** A game that is listed in another game's slot is as damaged as one that doesn't replay. */
  private open(save: Save): AnySession | undefined {
    return slotOf(save) === this.slot ? ifReadable(orDamaged(save, openSession)) : undefined;
  }
}

function isAlike(a: Save, b: Save): boolean {
  const outline = ({ revision, startedAt, paused, selection, log }: Save): string =>
    [revision, startedAt, paused, selection, log.length].join();
  return outline(a) === outline(b) && continues(a.log, b.log);
}
