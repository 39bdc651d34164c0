import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  signal,
  untracked,
} from "@preact/signals-core";
import * as v from "valibot";
import { tidyName } from "../../links/name.ts";
import {
  type Ending,
  type PhoneMessage,
  PING_MS,
  PROTOCOL,
  type Refusal,
  readMessage,
  type Said,
  type ServerMessage,
  ServerMessageSchema,
} from "../protocol.ts";
import type { RoomView } from "../view.ts";
import { LazyGames } from "./lazy-games.ts";
import type { LiveGame } from "./live-game.ts";
import { askToOpen, Seat } from "./seat.ts";
import type { Outage, Socket, Surroundings } from "./surroundings.ts";

/** What a player can ask of the room. A game sends its own moves. */
export type Order = Exclude<PhoneMessage, Said<"hello" | "pong" | "pick" | "moves">>;

/** A connection that has missed two pings is taken for dead. */
export const SILENCE_MS = 2 * PING_MS + 500;

/** After these, the room no longer knows the seat's secret. */
const SEAT_GONE: readonly Ending[] = ["unknown", "taken", "left"];
const WelcomeSchema = v.looseObject({ type: v.literal("welcome") });

/** One window's place in one room. It keeps trying to be there until it is ended or closed. */
export class RoomClient {
  /** It is "connecting" until the first welcome. */
  readonly link = signal<"connecting" | "live" | "reconnecting">("connecting");
  /** Why the link is not live, once that is known. */
  readonly outage = signal<Outage | undefined>();
  /** Why it has stopped trying. */
  readonly ending = signal<Ending | undefined>();
  /** The answer to the latest order, if it was refused. It is a new object each time. */
  readonly refusal = signal<{ reason: Refusal } | undefined>();
  readonly room = signal<RoomView | undefined>();
  /** This player's id among the members. */
  readonly you = signal<number | undefined>();
  readonly me = computed(() => this.room.value?.members.find(({ id }) => id === this.you.value));
  readonly isHost = computed(() => !!this.room.value && this.room.value.host === this.you.value);
  /** Where other devices find the app, if the server knows. */
  readonly site = signal<string | undefined>();
  /** The one being played, or else the last. */
  readonly game: ReadonlySignal<LiveGame | undefined>;

  private readonly seat: Seat;
  private readonly games: LazyGames;
  private readonly stopWatching: () => void;
  private socket: Socket | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  /** Counts the connections that have gone, so that no hello meant for one is sent on the next. */
  private drops = 0;
  /** Hellos that have had no answer. One may yet arrive, on a connection that was given up. */
  private strayHellos = 0;

  constructor(
    readonly code: string,
    private readonly surroundings: Surroundings,
  ) {
    const { library } = surroundings;
    this.seat = new Seat(code, surroundings);
    this.games = new LazyGames({
      library,
      seat: this.seat,
      line: {
        isLive: computed(() => this.link.value === "live"),
        send: (message) => this.sendIfLive(message),
      },
      resync: () => this.resync(),
      reload: surroundings.reload,
      endAsTooOld: () => this.end("too-old"),
    });
    this.game = this.games.current;
    const erasures = library.erasures.peek();
    this.stopWatching = effect(() => {
      void library.changes.value;
      if (library.erasures.value !== erasures) untracked(() => this.forget());
      else if (this.link.value === "reconnecting") void this.giveWay();
    });
    this.connect();
  }

  /** An order that can't be sent now is dropped. */
  send(order: Order): void {
    this.refusal.value = undefined;
    if (order.type === "leave") this.leave();
    else if (order.type === "rename") this.rename(tidyName(order.name));
    else this.sendIfLive(order);
  }

  /** Gives the seat up, with or without a connection. What has been played is stored. */
  leave(): void {
    this.games.abandon();
    this.sendIfLive({ type: "leave" });
    if (this.ending.peek() === "elsewhere") this.ending.value = "left";
    else this.end("left");
  }

  /** Tries again after an ending. After "elsewhere", it takes the seat back. */
  rejoin(): void {
    if (this.ending.peek()) this.connect();
  }

  /** After "elsewhere": joins as another player, whose seat is this window's alone. */
  joinAsAnother(): void {
    if (!this.ending.peek()) return;
    this.seat.becomeSecond();
    this.connect();
  }

  /** Goes away, and keeps the seat. */
  close(): void {
    this.stopWatching();
    this.games.drop();
    this.hangUp();
  }

  private forget(): void {
    this.games.drop();
    this.leave();
  }

  /** With no connection, only storage can say that a newer window has taken the seat. */
  private async giveWay(): Promise<void> {
    const isElsewhere = await this.seat.isElsewhere();
    if (isElsewhere && this.socket && this.link.peek() === "reconnecting") this.end("elsewhere");
  }

  private rename(name: string): void {
    if (!this.seat.isSecond) this.surroundings.library.settings.change({ name });
    this.sendIfLive({ type: "rename", name });
  }

  private connect(): void {
    const { library, transport } = this.surroundings;
    this.strayHellos = 0;
    batch(() => {
      this.link.value = "connecting";
      for (const part of [this.ending, this.outage, this.refusal, this.room, this.you])
        part.value = undefined;
    });
    // Storage is asked while the socket opens.
    const reading = Promise.all([this.seat.take(), library.settings.sync()]);
    this.socket = transport(this.code, {
      opened: () => void this.greetAfter(reading),
      heard: (text) => this.hear(text),
      dropped: (outage) => this.noteDrop(outage),
    });
  }

  private async greetAfter(reading: Promise<unknown>): Promise<void> {
    const { drops } = this;
    await reading;
    if (drops !== this.drops) return;
    const { opens, isSecond, record } = this.seat;
    const { secret, stored } = record;
    const name = isSecond ? "" : tidyName(this.surroundings.library.settings.current.peek().name);
    this.awaitNews();
    this.strayHellos++;
    this.say({ type: "hello", protocol: PROTOCOL, secret, name, opens, stored });
  }

  private hear(text: string): void {
    this.awaitNews();
    const message = readMessage(ServerMessageSchema, text);
    // A server whose welcome can't be read is of a later version, whatever number it goes by.
    if (!message && readMessage(WelcomeSchema, text)) this.end("too-old");
    else if (!message) this.resync();
    else batch(() => this.follow(message));
  }

  private follow(message: ServerMessage): void {
    switch (message.type) {
      case "ping":
        this.say({ type: "pong", ping: message.ping });
        return;
      case "ended":
        // The server takes this window's own late hello for a newer window's.
        if (message.reason === "elsewhere" && this.strayHellos-- > 0) this.resync();
        else this.end(message.reason);
        return;
      case "welcome":
        this.strayHellos--;
        this.link.value = "live";
        this.outage.value = undefined;
        this.you.value = message.you;
        this.site.value = message.site;
        this.room.value = message.room;
        this.seat.noteWelcome();
        break;
      case "room":
        this.room.value = message.room;
        break;
      case "refused":
        this.refusal.value = { reason: message.reason };
    }
    this.games.hear(message);
  }

  /** A new connection's welcome has the whole truth. */
  private resync(): void {
    this.noteDrop();
    this.socket?.reconnect();
  }

  private awaitNews(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.resync(), SILENCE_MS);
  }

  private noteDrop(outage?: Outage): void {
    this.drops++;
    clearTimeout(this.silence);
    batch(() => {
      if (this.link.peek() === "live") this.link.value = "reconnecting";
      if (outage) this.outage.value = outage;
      this.game.peek()?.noteOutage?.();
    });
  }

  private end(ending: Ending): void {
    const isOpening = this.seat.opens;
    this.hangUp();
    if (ending === "removed" || SEAT_GONE.includes(ending)) this.games.abandon();
    else this.games.drop();
    if (SEAT_GONE.includes(ending)) this.seat.giveUp();
    // The secret stays, so that a reload is no way back in.
    if (ending === "removed") this.seat.change({ isSeated: false });
    if (ending === "taken" && isOpening)
      this.surroundings.replaceAddress(askToOpen(this.surroundings.notes));
    else this.ending.value = ending;
  }

  private hangUp(): void {
    this.socket?.close();
    this.socket = undefined;
    this.noteDrop();
  }

  private sendIfLive(message: PhoneMessage): void {
    if (this.link.peek() === "live") this.say(message);
  }

  private say(message: PhoneMessage): void {
    this.socket?.send(JSON.stringify(message));
  }
}
