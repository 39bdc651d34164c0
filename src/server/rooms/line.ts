import type { WebSocket } from "ws";
import type { Ending } from "../../play/rooms/protocol.ts";
import { type Connection, dismiss } from "../../play/rooms/referee/index.ts";
import { Allowance } from "./allowance.ts";
import type { Limits } from "./limits.ts";

/** A phone's socket, held to the limits on what it sends and on what it leaves unread. */
export class Line implements Connection {
  onText?: (text: string) => void;
  /** It is called once, and never from within `send` or `close`. */
  onGone?: () => void;
  private readonly messages: Allowance;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: Limits,
  ) {
    this.messages = new Allowance(limits.messages);
    socket.on("message", (data, isBinary) => {
      if (this.count()) this.onText?.(isBinary ? "" : data.toString());
    });
    socket.on("ping", (data) => {
      if (this.count() && this.keepsUp()) socket.pong(data);
    });
    socket.on("pong", () => this.count());
    // It is a frame that is too large or malformed, for which ws closes the socket.
    socket.on("error", () => this.close());
    socket.on("close", () => this.onGone?.());
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(text: string): void {
    if (this.isOpen && this.keepsUp()) this.socket.send(text);
  }

  /** Unless it is told that it has ended, a phone connects again. */
  close(): void {
    this.socket.close();
  }

  end(reason: Ending): void {
    dismiss(this, reason);
  }

  private count(): boolean {
    if (this.isOpen && !this.messages.take()) this.end("too-often");
    return this.isOpen;
  }

  /** A reader that is too slow can't be told so, and catches up sooner by connecting again. */
  private keepsUp(): boolean {
    if (this.socket.bufferedAmount > this.limits.unreadBytes) this.socket.terminate();
    return this.isOpen;
  }
}
