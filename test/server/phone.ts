import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";
import { randomSeed } from "../../src/play/game/seeds.ts";
import { PROTOCOL } from "../../src/play/rooms/protocol.ts";

/** A different code for each number. */
export function codeOf(number) {
  let rest = number;
  return randomSeed((size) => {
    const digit = rest % size;
    rest = Math.floor(rest / size);
    return digit;
  });
}

/** A bare socket to a room, which answers pings and keeps all else that it hears. */
export class Phone {
  unread = [];
  secret = randomBytes(16).toString("hex");
  #wake = () => {};

  constructor(site, code, headers = {}, options = {}) {
    this.socket = new WebSocket(`${site.replace("http", "ws")}rooms/${code}`, {
      headers,
      ...options,
    });
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "ping") this.send({ type: "pong", ping: message.ping });
      else this.hear(message);
    });
    /** Settles with the status that it closed with. */
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
    this.closed.then(() => this.#wake());
  }

  hear(message) {
    this.unread.push(message);
    this.#wake();
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Sets `outcome` to "welcome", or to why it was ended. */
  async hello({ secret = this.secret, ...fields } = {}) {
    if (this.socket.readyState === WebSocket.CONNECTING) await once(this.socket, "open");
    this.secret = secret;
    const usual = { protocol: PROTOCOL, name: "", opens: false, stored: 0 };
    this.send({ type: "hello", secret, ...usual, ...fields });
    this.answer = await this.next((message) => ["welcome", "ended"].includes(message.type));
    this.outcome = this.answer.reason ?? "welcome";
    return this;
  }

  /** The next message of a type, or that passes a test. Those before it are passed over. */
  async next(wanted) {
    const isWanted = typeof wanted === "string" ? ({ type }) => type === wanted : wanted;
    for (;;) {
      const index = this.unread.findIndex(isWanted);
      if (index >= 0) return this.unread.splice(0, index + 1).at(-1);
      if (this.socket.readyState === WebSocket.CLOSED)
        throw new Error(`Closed, having heard ${JSON.stringify(this.unread)}`);
      await new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Gives the room once it shows the name. */
  async rename(name) {
    this.send({ type: "rename", name });
    const shows = ({ room }) => room?.members.some((member) => member.name === name);
    return (await this.next(shows)).room;
  }

  async hangUp() {
    this.socket.close();
    await this.closed;
  }
}
