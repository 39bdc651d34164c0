import { itemAt } from "../../../engine/index.ts";
import type { ContestView } from "../../contest/match.ts";
import type { Move } from "../../game/events.ts";
import { MAX_GRACE_MS, type Refusal, type Said } from "../protocol.ts";
import type { RoomGame } from "./game.ts";
import type { Hall } from "./hall.ts";
import type { Link } from "./link.ts";
import type { AnyEvent, Logbook } from "./logbook.ts";

/** Eight players' misses then leave the log room for any game's finds. */
export const MOST_MISSES = 1000;
/** A wrong pick at a table that has gone is free, so only this long after can a right one score. */
export const STRAGGLE_MS = 1000;

interface Find {
  seat: number;
  cards: readonly number[];
  at: number;
}

/** A pick that waits for its rivals. `at` is the time that is believed, and `claimed` the phone's. */
interface Pending extends Find {
  link: Link;
  table: number;
  claimed: number;
  /** When it would have arrived, over a link that takes no time. */
  moment: number;
}

/**
 * Gives each set at one table to whoever was quickest from the moment that their own screen showed
 * it. A pick waits until any quicker one would have arrived, and picks are played in their own order.
 */
export class Arbiter {
  private readonly book: Logbook;
  private queue: Pending[] = [];
  /** For each table that has gone in this process, when its clock read 0, and when it went. */
  private readonly pastTables = new Map<number, { origin: number; goneAt: number }>();
  private cancel: (() => void) | undefined;

  constructor(
    private readonly hall: Hall,
    readonly game: RoomGame,
  ) {
    this.book = itemAt(game.books, 0);
  }

  /** Whatever is not refused here is answered later: by its event, `late` or `refused`. */
  take(link: Link, { table, cards, at: claimed }: Said<"pick">): Refusal | undefined {
    const now = this.hall.surroundings.now();
    const [seat, clock] = [this.game.seatOf(link.id), this.game.clockAt(now)];
    if (seat === undefined || table > this.finds().length || clock < 0) return "illegal";
    const past = this.pastTables.get(table);
    const origin = past?.origin ?? now - clock;
    const moment = Math.min(now, Math.max(origin + claimed, now - MAX_GRACE_MS));
    const pick = { link, seat, cards, table, claimed, moment, at: moment - origin };
    const isRecent = past && now - past.goneAt <= STRAGGLE_MS;
    if (this.isStale(pick) && !isRecent) this.tellLate(pick);
    else this.queue = [...this.queue, pick].sort((a, b) => a.moment - b.moment);
    this.settle();
    return undefined;
  }

  /** Plays every pick that has waited long enough, and sets a timer for the next. */
  settle(): void {
    const { surroundings } = this.hall;
    this.cancel?.();
    for (let first = this.next(); first; first = this.next()) {
      const wait = first.moment + this.graceFor(first) - surroundings.now();
      if (wait > 0) {
        this.cancel = surroundings.after(wait, () => this.settle());
        return;
      }
      this.queue.shift();
      const reason = this.play(first);
      if (reason) first.link.tell({ type: "refused", reason });
    }
  }

  /** Forgets the picks that are waiting. */
  close(): void {
    this.cancel?.();
    this.queue = [];
  }

  /** The quickest pick that can still come to something. Those that can't are told so at once. */
  private next(): Pending | undefined {
    const lost = this.queue.filter(
      (pick) => this.game.view.isOver || (this.isStale(pick) && !this.areInPlay(pick.cards)),
    );
    this.queue = this.queue.filter((pick) => !lost.includes(pick));
    for (const pick of lost) this.tellLate(pick);
    return this.queue[0];
  }

  /** The longest round trip among those who may have made a quicker pick that is still on its way. */
  private graceFor({ at }: Pending): number {
    const { presence, surroundings } = this.hall;
    const { seats } = this.view();
    const allowances = this.game.view.players.map(({ id }, seat) => {
      const { lockedUntil, waitsUntil } = itemAt(seats, seat);
      // A link keeps its order, so whoever has a pick here has no quicker one to come.
      const isHeard = this.queue.some((pick) => pick.seat === seat);
      if (isHeard || at < Math.max(lockedUntil, waitsUntil)) return 0;
      return presence.linkOf(id)?.allowance(surroundings.now()) ?? 0;
    });
    return Math.max(...allowances);
  }

  private play(pick: Pending): Refusal | undefined {
    const { seat, cards } = pick;
    const { events } = this.book;
    const at = Math.max(pick.at, events.at(-1)?.at ?? 0);
    const isLegal = (event: AnyEvent): boolean =>
      typeof this.book.judge([...events, event]) !== "string";

    const find: AnyEvent = { type: "pick", cards, seat, at };
    if (isLegal(find)) return this.deal(find);
    if (this.isStale(pick)) {
      this.tellLate(pick);
      return undefined;
    }
    const miss: AnyEvent = { type: "miss", cards, seat, at };
    const misses = events.filter((event: Move) => event.type === "miss" && event.seat === seat);
    if (misses.length >= MOST_MISSES) return "log-full";
    return isLegal(miss) ? this.commit(miss) : "illegal";
  }

  private deal(find: AnyEvent): Refusal | undefined {
    const [table, goneAt] = [this.finds().length, this.hall.surroundings.now()];
    const origin = goneAt - this.game.clockAt(goneAt);
    return this.commit(find, () => this.pastTables.set(table, { origin, goneAt }));
  }

  private commit(event: AnyEvent, onSaved?: () => void): Refusal | undefined {
    const from = this.book.events.length;
    return this.hall.commit({ type: "moved", log: 0, from, events: [event] }, onSaved);
  }

  /** It names whoever took one of the cards, or else changed the table, if they really were quicker. */
  private tellLate({ link, seat, cards, table, claimed }: Pending): void {
    const since = this.finds().slice(table);
    const find = since.find((each) => each.cards.some((card) => cards.includes(card))) ?? since[0];
    const wasQuicker = find && find.seat !== seat && find.at <= claimed;
    const rival = wasQuicker ? { seat: find.seat, by: claimed - find.at } : undefined;
    link.tell({ type: "late", game: this.game.view.number, rival });
  }

  private areInPlay(cards: readonly number[]): boolean {
    const { table, apart } = this.view();
    const inPlay = [...table, ...apart].map((card) => card?.getCardIndex());
    return cards.every((card) => inPlay.includes(card));
  }

  private view(): ContestView {
    return this.book.current().match.view() as ContestView;
  }

  private isStale({ table }: Pending): boolean {
    return table < this.finds().length;
  }

  private finds(): Find[] {
    return this.book.events.filter((event): event is AnyEvent & Find => event.type === "pick");
  }
}
