// Takes a socket as far as its room, or tells it why not. A page can't read the status of a refused
// upgrade, so every socket is accepted first.
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { isRoomCode } from "../../play/rooms/code.ts";
import { type Ending, MAX_MESSAGE_BYTES, type Said } from "../../play/rooms/protocol.ts";
import { readHello } from "../../play/rooms/referee/index.ts";
import { type Caller, Callers } from "./callers.ts";
import { Folder } from "./folder.ts";
import type { HostedRoom, Services } from "./hosted-room.ts";
import { Line } from "./line.ts";
import { addressOf, isByLocalName, isFromOwnPage } from "./request.ts";
import { Rooms } from "./rooms.ts";

export interface DoorOptions extends Services {
  data: string;
  origins: string[];
  proxy: boolean;
  /** Where other devices find the app, if they can. */
  site(): string | undefined;
}

interface Arrival {
  line: Line;
  caller: Caller;
  code: string;
  /** Whether its own address for the app would be of no use in an invitation. */
  needsSite: boolean;
}

export class Door {
  readonly rooms: Rooms;
  private readonly folder: Folder;
  private readonly callers: Callers;
  private readonly sockets: WebSocketServer;
  private sweeper?: NodeJS.Timeout;
  private isClosed = false;
  private connections = 0;

  constructor(private readonly options: DoorOptions) {
    this.folder = new Folder(options.data, options.limits);
    this.rooms = new Rooms(this.folder, options);
    this.callers = new Callers(options.limits);
    this.sockets = new WebSocketServer({
      noServer: true,
      autoPong: false,
      maxPayload: MAX_MESSAGE_BYTES,
      closeTimeout: options.limits.farewellMs,
    } as ServerOptions);
  }

  /** A folder that is of no use is reported, and tried again for each new room. */
  async open(): Promise<void> {
    try {
      this.folder.prepare();
    } catch (error) {
      this.options.log.notSaved(error);
    }
    await this.sweep();
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.sweeper);
    this.rooms.close();
    for (const socket of this.sockets.clients) socket.terminate();
  }

  upgrade(code: string, request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      this.greet(code, request, socket),
    );
  }

  private async sweep(): Promise<void> {
    this.callers.sweep();
    await this.rooms.sweep();
    if (!this.isClosed) this.sweeper = setTimeout(() => this.sweep(), this.options.limits.sweepMs);
  }

  private greet(code: string, request: IncomingMessage, socket: WebSocket): void {
    const { limits, origins, proxy } = this.options;
    const line = new Line(socket, limits);
    const caller = this.callers.at(addressOf(request, proxy));
    const refusal = isFromOwnPage(request, origins) ? this.crowding(caller) : "origin";
    if (refusal) return void line.end(refusal);

    caller.connections++;
    this.connections++;
    const patience = setTimeout(() => line.close(), limits.helloMs);
    socket.once("close", () => {
      caller.connections--;
      this.connections--;
      clearTimeout(patience);
    });
    const arrival = { line, caller, code, needsSite: isByLocalName(request) };
    line.onText = (text) => {
      clearTimeout(patience);
      const hello = readHello(text);
      if (hello === undefined) line.close();
      else if (typeof hello === "string") line.end(hello);
      else if (isRoomCode(code)) this.admit(arrival, hello);
      else line.end("unknown");
    };
  }

  private crowding(caller: Caller): Ending | undefined {
    const { limits, log } = this.options;
    if (caller.connections >= limits.addressConnections) return "too-often";
    if (this.connections < limits.connections) return undefined;
    log.say(`${limits.connections} connections are open, so more are refused`);
    return "busy";
  }

  private admit(arrival: Arrival, hello: Said<"hello">): void {
    const { line, code, needsSite } = arrival;
    let room: HostedRoom | undefined;
    try {
      room = this.rooms.at(code);
      const refusal = room.knows(hello.secret) ? undefined : this.screen(arrival, hello, room);
      if (refusal) line.end(refusal);
      else room.join(line, hello, needsSite ? this.options.site() : undefined);
    } catch (error) {
      this.options.log.notSaved(error);
      line.end("not-saved");
    }
    if (!room?.isOpened) room?.unload();
  }

  /** Why someone with no seat may go no further. Members never come here, so never lose theirs. */
  private screen(
    { caller, code }: Arrival,
    { opens }: Said<"hello">,
    room: HostedRoom,
  ): Ending | undefined {
    if (opens) {
      if (!caller.newRooms.take()) return "too-often";
      return room.isOpened ? "taken" : this.makePlace();
    }
    // A right guess is refused too, or the limit would slow no guesser down.
    if (!caller.mayTry(code)) return "too-often";
    if (room.isOpened) return undefined;
    caller.countWrong(code);
    return "unknown";
  }

  private makePlace(): Ending | undefined {
    if (this.folder.isFull) {
      this.options.log.say(`${this.options.limits.rooms} rooms are kept, so more are refused`);
      return "busy";
    }
    this.folder.prepare();
    this.folder.countNewRoom();
    return undefined;
  }
}
