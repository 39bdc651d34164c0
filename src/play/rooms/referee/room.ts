import { tidyName } from "../../links/name.ts";
import {
  type PhoneMessage,
  PhoneMessageSchema,
  type Refusal,
  readMessage,
  type Said,
} from "../protocol.ts";
import { Arbiter } from "./arbiter.ts";
import type { RoomEvent } from "./events.ts";
import { logIndexFor } from "./game.ts";
import { dismiss } from "./greeting.ts";
import { Hall } from "./hall.ts";
import { Journal } from "./journal.ts";
import { Link } from "./link.ts";
import { admit, amend, HOST_AWAY_MS, part, replaceAbsentHost } from "./members.ts";
import { obey } from "./orders.ts";
import { Presence } from "./presence.ts";
import { takeMoves } from "./race.ts";
import { Starter } from "./starter.ts";
import type { Connection, Surroundings } from "./surroundings.ts";

/** A connection that a room has welcomed. Once the room has closed it, neither method does anything. */
export interface Visit {
  hear(text: string): void;
  /** The socket has closed. */
  drop(): void;
}

/** One room on the server. It takes its members' connections, and passes each message to its rule. */
export class Room {
  private readonly journal: Journal;
  private readonly presence: Presence;
  private readonly hall: Hall;
  private readonly starter: Starter;
  private arbiter: Arbiter | undefined;
  private stopAwaitingHost: (() => void) | undefined;
  private visitedAt = 0;

  /** Every game's rules must have been loaded. Throws if the events can't be replayed. */
  constructor(
    private readonly surroundings: Surroundings,
    events: readonly RoomEvent[] = [],
  ) {
    this.journal = new Journal(surroundings, events);
    this.presence = new Presence(surroundings, this.journal.changedAt, (silent) => {
      for (const link of silent) this.hangUp(link);
      this.review();
    });
    this.hall = new Hall(surroundings, this.journal, this.presence);
    this.starter = new Starter(this.hall);
  }

  /** False until its first member has been saved. */
  get isOpened(): boolean {
    return this.hall.state.nextId > 0;
  }

  /** A room with no connection has no timer, and can be dropped from memory and rebuilt later. */
  get isDeserted(): boolean {
    return this.presence.isEmpty;
  }

  get usedAt(): number {
    if (!this.isDeserted) return this.surroundings.now();
    return Math.max(this.journal.changedAt, this.visitedAt);
  }

  /** Whether this secret has a seat here. */
  knows(secret: string): boolean {
    const hash = this.surroundings.hash(secret);
    return this.hall.state.list().some((member) => member.hash === hash);
  }

  /** A connection that is not welcome is told why, and closed. */
  join(connection: Connection, hello: Said<"hello">, site?: string): Visit | undefined {
    const member = admit(this.hall, hello);
    if (typeof member === "string") {
      dismiss(connection, member);
      return undefined;
    }
    const [link, older] = [new Link(member.id, connection), this.presence.linkOf(member.id)];
    this.presence.add(link);
    if (older) dismiss(older.connection, "elsewhere");
    this.welcome(link, hello.stored, site);
    link.ping(this.surroundings.now());
    if (!older) this.hall.show(link);
    this.review();
    return { hear: (text) => this.hear(link, text), drop: () => this.drop(link) };
  }

  /** Closes every connection without a word, so that the phones come back, and stops every timer. */
  close(): void {
    const links = this.presence.all();
    this.visitedAt = this.usedAt;
    for (const { id } of links) this.presence.markAway(id);
    this.arbiter?.close();
    this.stopAwaitingHost?.();
    for (const { connection } of links) connection.close();
  }

  private welcome(link: Link, stored: number, site: string | undefined): void {
    const { id } = link;
    const missed = this.hall.state.earlier
      .filter(({ view }) => view.number > stored && view.players.some((each) => each.id === id))
      .map((record) => ({
        game: record.view,
        log: record.logs[logIndexFor(record.view, id)] ?? [],
      }));
    const log = this.hall.state.game?.logFor(id) ?? [];
    link.tell({ type: "welcome", you: id, ...this.hall.picture(), log, missed, site });
  }

  private hear(link: Link, text: string): void {
    if (!this.isCurrent(link)) return;
    const message = readMessage(PhoneMessageSchema, text);
    if (message?.type === "pong") {
      link.pong(message.ping, this.surroundings.now());
      return;
    }
    const reason = message ? this.act(link, message) : "illegal";
    if (reason) link.tell({ type: "refused", reason });
    if (reason && message?.type === "moves") this.hall.showWithLog(link);
    if (!reason && message?.type !== "pick") this.review();
  }

  private act(link: Link, message: Exclude<PhoneMessage, Said<"pong">>): Refusal | undefined {
    const { hall } = this;
    switch (message.type) {
      case "hello":
        return "illegal";
      case "rename":
        return amend(hall, link.id, { name: tidyName(message.name) });
      case "look":
        return amend(hall, link.id, { look: message.look });
      case "watch":
        return amend(hall, link.id, { isWatching: message.isWatching });
      case "ready":
        return this.ready(link, message);
      case "leave":
        return part(hall, link.id, "left");
      case "pick":
        return this.pick(link, message);
      case "moves":
        return takeMoves(hall, link.id, message);
      default:
        return obey(hall, this.starter, link, message);
    }
  }

  private ready(link: Link, { game, isReady }: Said<"ready">): Refusal | undefined {
    const last = this.hall.state.game?.view;
    // The rematch may have started while this was on its way.
    if (game !== last?.number || !last.isOver) return undefined;
    return amend(this.hall, link.id, { isReady }) ?? this.starter.startIfAllReady(link);
  }

  private pick(link: Link, message: Said<"pick">): Refusal | undefined {
    const { game } = this.hall.state;
    if (game && message.game < game.view.number) {
      link.tell({ type: "late", game: message.game });
      return undefined;
    }
    if (message.game !== game?.view.number || game.isRace) return "illegal";
    if (this.arbiter?.game !== game) this.arbiter = new Arbiter(this.hall, game);
    return this.arbiter.take(link, message);
  }

  private drop(link: Link): void {
    if (!this.isCurrent(link)) return;
    this.visitedAt = this.surroundings.now();
    this.presence.markAway(link.id);
    this.hall.show();
    this.review();
  }

  private hangUp(link: Link): void {
    this.drop(link);
    link.connection.close();
  }

  private isCurrent(link: Link): boolean {
    return this.presence.linkOf(link.id) === link;
  }

  /** Does whatever has fallen due by the passing of time, or by someone's coming or going. */
  private review(): void {
    const { hall, presence } = this;
    this.arbiter?.settle();
    replaceAbsentHost(hall);
    this.starter.startIfAllReady();

    const { host } = hall.state.settings;
    const wait = HOST_AWAY_MS - presence.awayFor(host);
    this.stopAwaitingHost?.();
    if (!presence.isEmpty && !presence.isHere(host) && wait > 0)
      this.stopAwaitingHost = this.surroundings.after(wait, () => this.review());
  }
}
