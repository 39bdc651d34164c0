import { continues, type Log } from "../game/log.ts";
import { ReplayError } from "../game/replay.ts";
import { hasEnded, type Save } from "../game/save.ts";
import { Session } from "../game/session.ts";
import { slotOf } from "../links/address.ts";
import { isNewer, type Kind, Unreadable } from "./formats.ts";
import type { Records } from "./records.ts";

/** A game in this tab's memory, with what the tab knows of its stored copy. */
export class Held {
  /** The copy last known to be stored, then any whose writing has yet to be confirmed. */
  known: Save[];
  /** The session's changes as they were when it was last in step with storage. */
  private inStep: unknown;

  constructor(
    readonly session: Session,
    stored?: Save,
  ) {
    this.known = stored ? [stored] : [];
    this.inStep = stored && session.changes.peek();
  }

  isTouched(): boolean {
    return this.session.changes.peek() !== this.inStep;
  }

  /** Notes what is about to be stored. Call what it returns once that has been committed. */
  offer(save: Save): () => void {
    const changes = this.session.changes.peek();
    // Storage that stays full would otherwise pile up a copy for each retry.
    this.known = [
      ...this.known.filter((copy, i) => i === 0 || copy.revision !== save.revision),
      save,
    ];
    return () => {
      this.inStep = changes;
      this.known = this.known.slice(Math.max(0, this.known.indexOf(save)));
    };
  }
}

/** A game that keeps its record: one that can be played, or the id of a newer release's. */
type Kept = Held | { newer: string };

export type Trouble = Unreadable["cause"] | "branched";

/**
 * Brings one slot in storage and in a tab into step, inside one transaction. Loading, saving and
 * following another tab are all this, so a game, its result and its slot never disagree.
 */
export class Reconciliation {
  /** The game that is now in the slot, unless it is empty or the game is from a newer release. */
  current: Held | undefined;
  /** Unfinished games that were pushed out of the slot, and are kept to be offered. */
  readonly waiting: Held[] = [];
  trouble: Trouble | undefined;
  /** What other tabs have to follow. */
  news: "changed" | "history" | undefined;
  /** To be called once the transaction has been committed. */
  readonly confirmations: (() => void)[] = [];

  constructor(
    private readonly records: Records,
    private readonly slot: string,
  ) {}

  /** The ids in the slot. The records of the `expected` games come along, to save a wait. */
  async readSlot(expected: readonly Held[]): Promise<string[]> {
    const { records, slot } = this;
    const ahead = expected.flatMap(({ session: { id } }): [Kind, string][] => [
      ["game", id],
      ["result", id],
    ]);
    await records.fetch([["slot", slot], ...ahead]);
    const stored = await records.get("slot", slot);
    if (!(stored instanceof Unreadable)) return stored?.games ?? [];
    if (isNewer(stored)) throw stored;
    // A damaged pointer must not cost the games that it pointed to.
    await records.setAside("slot", slot);
    const games = (await records.list("game"))
      .filter((save) => (!hasEnded(save) || save.day) && slotOf(save) === slot)
      .sort((a, b) => b.startedAt - a.startedAt)
      .map(({ id }) => id);
    records.put("slot", slot, { games });
    return games;
  }

  /** `stored` is what `readSlot` gave; `claimant` is a game that the player has just seated. */
  async run(stored: string[], held: readonly Held[], claimant?: Held): Promise<this> {
    const mine = new Map(held.map((game) => [game.session.id, game]));
    const ids = new Set([...(claimant ? [claimant.session.id] : []), ...stored, ...mine.keys()]);
    const games: Kept[] = [];
    for (const id of ids) games.push(...(await this.settle(id, mine.get(id))));
    const kept = inTableOrder(games)
      .filter((game, i) => this.place(game, i === 0))
      .map((game) => (game instanceof Held ? game.session.id : game.newer));
    if (kept.join() !== stored.join()) {
      this.records.put("slot", this.slot, { games: kept });
      this.news ??= "changed";
    }
    return this;
  }

  /** Puts a game on the table or in the queue, and says whether it stays in the slot. */
  private place(game: Kept, isFirst: boolean): boolean {
    if (!(game instanceof Held)) {
      if (isFirst) this.trouble = "newer";
      return true;
    }
    const { session } = game;
    if (isFirst) this.current = game;
    else if (session.isUnderWay()) this.waiting.push(game);
    // An ended game keeps its log; one with no move leaves nothing worth keeping.
    else if (!session.state.peek().result) this.records.delete("game", session.id);
    return isFirst || session.isUnderWay();
  }

  /** Compares the stored and the held copy of one game. It gives what is kept, the furthest first. */
  private async settle(id: string, held: Held | undefined): Promise<Kept[]> {
    const stored = await this.records.get("game", id, held?.known.at(-1));
    if (!stored) return held ? [await this.write(held)] : [];
    if (stored instanceof Unreadable) return this.passOver(id, stored, held);
    if (held && isAbreast(held, stored)) return [await this.write(held, stored)];
    const theirs = this.open(stored);
    if (theirs instanceof Unreadable) return this.passOver(id, theirs, held);
    return held ? this.weigh(held, theirs, stored) : [await this.write(theirs, stored)];
  }

  /** A newer release's record stays where it is, and a damaged one is set aside. */
  private async passOver(id: string, stored: Unreadable, held: Held | undefined): Promise<Kept[]> {
    if (isNewer(stored))
      return [...(held && hasMoved(held) ? [await this.branch(held)] : []), { newer: id }];
    await this.records.setAside("game", id);
    if (held) return [await this.write(held)];
    this.trouble = "damaged";
    return [];
  }

  /** Another tab has changed the game. The logs say whether either copy has all of the other. */
  private async weigh(held: Held, theirs: Held, stored: Save): Promise<Held[]> {
    const mine = held.session.toSave();
    // Only an undo takes stored moves back. Otherwise they were lost, and this tab still has them.
    const mayBeUndone = !hasMoved(held) && held.session.state.peek().canUndo;
    const isBehind = mayBeUndone || continues(stored.log, withoutGivingUp(mine.log));
    if (!isBehind && continues(mine.log, stored.log)) return [await this.write(held, stored)];
    if (isBehind) {
      theirs.session.clock.catchUp(mine.elapsed);
      theirs.session.addRaces(mine.races);
      this.confirmations.push(held.offer(mine));
      return [await this.write(theirs, stored)];
    }
    const both = [await this.write(theirs, stored), await this.branch(held)];
    const lead =
      Number(hasEnded(mine)) - Number(hasEnded(stored)) || mine.log.length - stored.log.length;
    return lead > 0 ? both.reverse() : both;
  }

  private branch(held: Held): Promise<Held> {
    held.session.branch();
    held.known = [];
    this.trouble = "branched";
    return this.write(held);
  }

  private open(stored: Save): Held | Unreadable {
    try {
      if (slotOf(stored) === this.slot) return new Held(new Session(stored), stored);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
    }
    return new Unreadable("damaged", stored);
  }

  private async write(held: Held, stored?: Save): Promise<Held> {
    const { session } = held;
    session.clock.catchUp(stored?.elapsed ?? 0);
    session.addRaces(stored?.races);
    const [save, { result }] = [session.toSave(), session.state.peek()];
    const isNews = !stored || !isAlike(save, stored);
    const isWritten = isNews || save.elapsed > stored.elapsed;
    if (isWritten) this.records.put("game", save.id, save);
    this.confirmations.push(held.offer(isWritten ? save : stored));
    if (isNews) this.news ??= "changed";
    if (result && isNews) this.news = "history";
    if (result && !(await this.records.get("result", result.id))) {
      this.records.put("result", result.id, result);
      this.news = "history";
    }
    return held;
  }
}

/** A day has one game, so one dealt before storage had answered gives way to one that was begun. */
function inTableOrder(games: Kept[]): Kept[] {
  const isBegun = (game: Kept): boolean =>
    game instanceof Held && game.session.state.peek().game.log.length > 0;
  const [first] = games;
  const begun =
    first instanceof Held && first.session.day && !isBegun(first) && games.find(isBegun);
  return begun ? [...new Set([begun, ...games])] : games;
}

/** Whether the stored copy has nothing that this tab needs, and so is safe to write over. */
function isAbreast(held: Held, stored: Save): boolean {
  const hasSeen = held.known.some((copy) => copy === stored || hasSameLog(copy, stored));
  // Another tab may have changed no more than the selection or the pause.
  return hasSeen && (held.isTouched() || isAlike(held.session.toSave(), stored));
}

/** Whether a move has been made here that storage is not known to have. */
function hasMoved({ session, known: [confirmed] }: Held): boolean {
  return !confirmed || !hasSameLog(confirmed, session.toSave());
}

/** A tab can't give up progress that it never saw. */
function withoutGivingUp(log: Log): Log {
  return log.filter(({ type }) => type !== "giveUp");
}

function hasSameLog(a: Save, b: Save): boolean {
  return a.log === b.log || (a.log.length === b.log.length && continues(a.log, b.log));
}

/** Whether two copies differ in nothing but the clock. */
function isAlike(a: Save, b: Save): boolean {
  const outline = (save: Save): string =>
    [save.revision, save.startedAt, save.endedAt, save.paused, save.selection].join();
  return outline(a) === outline(b) && hasSameLog(a, b);
}
