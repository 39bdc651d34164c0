// A phone's network, for the app's own socket code in Node: real sockets, made late and unreliable.
import { WebSocket } from "ws";

export class FlakyNetwork {
  /** "offline" is a fault that the device knows of. In a "tunnel", all is lost without a word. */
  state = "up";
  sockets = new Set();
  watchers = new Set();

  /** `delay` gives each message's time on the way. The server takes `address` for the phone's. */
  constructor({ delay, address }) {
    Object.assign(this, { delay, address });
    this.WebSocket = FlakySocket.bind(undefined, this);
  }

  isOnline() {
    return this.state !== "offline";
  }

  watch(news) {
    this.watchers.add(news);
    return () => this.watchers.delete(news);
  }

  async fetch(url, options) {
    if (this.state === "offline") throw new Error("No network");
    if (this.state === "tunnel")
      await new Promise((_, fail) => options.signal.addEventListener("abort", fail));
    const response = await fetch(url, options);
    await new Promise((arrive) => setTimeout(arrive, this.delay() + this.delay()));
    return response;
  }

  drop() {
    for (const socket of this.sockets) socket.cut();
  }

  goOffline() {
    this.state = "offline";
    this.drop();
  }

  /** The connections of now never work again. */
  enterTunnel() {
    this.state = "tunnel";
    for (const socket of this.sockets) socket.isDead = true;
  }

  comeBack() {
    const wasKnown = !this.isOnline();
    this.state = "up";
    if (wasKnown) for (const { online } of [...this.watchers]) online();
  }
}

class FlakySocket extends EventTarget {
  readyState = WebSocket.CONNECTING;
  queues = { up: Promise.resolve(), down: Promise.resolve() };

  constructor(network, url) {
    super();
    this.network = network;
    this.isDead = network.state !== "up";
    network.sockets.add(this);
    this.real = new WebSocket(url, { headers: { "x-forwarded-for": network.address } });
    this.real.on("error", () => {});
    // Two delays, for the handshake's way there and back.
    this.real.on("open", () => this.carry("down", () => this.open(), network.delay()));
    this.real.on("message", (data) =>
      this.carry("down", () =>
        this.dispatchEvent(new MessageEvent("message", { data: `${data}` })),
      ),
    );
    this.real.on("close", () => {
      network.sockets.delete(this);
      this.carry("down", () => this.cut());
    });
  }

  send(text) {
    this.carry("up", () => this.real.readyState === WebSocket.OPEN && this.real.send(text));
  }

  close() {
    this.readyState = WebSocket.CLOSING;
    if (this.isDead) setTimeout(() => this.real.terminate(), 10_000).unref();
    else this.carry("up", () => this.real.close());
  }

  /** What was on its way is lost. */
  cut() {
    if (this.readyState === WebSocket.CLOSED) return;
    [this.readyState, this.isDead] = [WebSocket.CLOSED, true];
    this.real.terminate();
    this.dispatchEvent(new Event("close"));
  }

  open() {
    if (this.readyState !== WebSocket.CONNECTING) return;
    this.readyState = WebSocket.OPEN;
    this.dispatchEvent(new Event("open"));
  }

  carry(way, arrive, extra = 0) {
    const late = new Promise((due) => setTimeout(due, this.network.delay() + extra));
    this.queues[way] = Promise.all([this.queues[way], late]).then(() => this.isDead || arrive());
  }
}
