import { itemAt } from "../../../engine/index.ts";
import { penaltyOf } from "../../games/scores.ts";
import { optionsOf } from "../places.ts";
import type { GameView } from "../view.ts";
import type { GameRecord } from "./events.ts";
import { Logbook } from "./logbook.ts";
import { standingOf } from "./standing.ts";

/** A room's latest game: its logs, its clock, and what everyone may know of it. */
export class RoomGame {
  readonly isRace: boolean;
  /** One for each racer, or the table's alone. */
  readonly books: readonly Logbook[];
  private shown: GameView;
  /** The moment at which the clock read 0. At one table, each valid pick sets the clock anew. */
  private origin = 0;

  constructor({ view, logs, origin }: GameRecord) {
    this.isRace = view.choice.way === "race";
    const open = (): Logbook => new Logbook(optionsOf(view), view.seed);
    this.books = this.isRace ? view.players.map(open) : [open()];
    // Racers all stand alike at first, so a deal for each can wait until they move.
    const opening = this.isRace && standingOf(open());
    const standings = opening ? view.players.map(() => opening) : [];
    this.shown = { ...view, standings, isOver: false };
    for (const [log, events] of logs.entries()) if (events.length > 0) this.move(log, 0, events, 0);
    this.origin = origin;
  }

  get view(): GameView {
    return this.shown;
  }

  clockAt(time: number): number {
    return time - this.origin;
  }

  seatOf(id: number): number | undefined {
    const seat = this.shown.players.findIndex((player) => player.id === id);
    return seat < 0 ? undefined : seat;
  }

  logFor(id: number): unknown[] {
    return [...(this.books[logIndexFor(this.shown, id)]?.events ?? [])];
  }

  /** Throws if the moves are not legal. */
  move(log: number, from: number, events: readonly unknown[], time: number): void {
    const book = itemAt(this.books, log);
    book.write(from, events);
    const last = book.events.at(-1);
    if (!this.isRace && last?.type === "pick") this.origin = time - last.at;
    const standings = this.isRace ? this.shown.standings.with(log, standingOf(book)) : [];
    const isOver = book.current().hasEnded() && standings.every(({ state }) => state !== "playing");
    this.shown = { ...this.shown, standings, isOver };
  }

  /** Ends a log where it stands, unless it has ended. */
  giveUp(log: number, time: number): void {
    const book = itemAt(this.books, log);
    const played = book.current();
    if (played.hasEnded()) return;
    const penalty = penaltyOf({ options: book.options, tally: played.match.tally() });
    const at = Math.max(this.clockAt(time) + penalty, book.events.at(-1)?.at ?? 0);
    this.move(log, book.events.length, [{ type: "giveUp", at }], time);
  }

  toRecord(): GameRecord {
    const logs = this.books.map(({ events }) => [...events]);
    return { view: this.shown, logs, origin: this.origin };
  }
}

/** Which of a game's logs a member may see: the table's, or their own in a race, if they have one. */
export function logIndexFor({ choice, players }: GameView, id: number): number {
  return choice.way === "race" ? players.findIndex((player) => player.id === id) : 0;
}
