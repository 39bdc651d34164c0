import ReconnectingWebSocket from "partysocket/ws";
import * as v from "valibot";
import type { Listener, Outage, Socket, Transport } from "../play/rooms/client/surroundings.ts";
import { PING_MS, PROTOCOL, readMessage } from "../play/rooms/protocol.ts";

export type Reach = "ready" | Outage | "too-old" | "too-new";

/** What the device can tell of its network. */
export interface Network {
  isOnline(): boolean;
  /** Tells of a network that has come back, and of a window that has, until it is told to stop. */
  watch(news: { online(): void; awake(): void }): () => void;
  fetch(url: string, options: RequestInit): Promise<Response>;
  WebSocket: unknown;
}

const PROBE_TIMEOUT_MS = 4000;
const PROBE_EVERY_MS = 700;
/** After this many probes the server is not just restarting, and is asked a fifth as often. */
const EAGER_PROBES = 200;

const RECONNECTING = {
  maxEnqueuedMessages: 0,
  connectionTimeout: 4000,
  minUptime: 2000,
  minReconnectionDelay: 200,
  reconnectionDelayGrowFactor: 1.5,
  maxReconnectionDelay: 1000,
};

const AnswerSchema = v.object({ protocol: v.number() });

/** The server of rooms, as a phone reaches it. It is asked nothing until a method is called. */
export class RoomServer {
  constructor(
    private readonly url: string,
    private readonly network: Network,
  ) {}

  readonly transport: Transport = (code, listener) => this.connect(code, listener);

  async probe(): Promise<Reach> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PROBE_TIMEOUT_MS);
    const text = await this.network
      .fetch(this.url, { cache: "no-store", signal: patience.signal })
      .then((response) => response.text())
      .catch(() => undefined);
    clearTimeout(timer);
    if (text === undefined && !this.network.isOnline()) return "offline";
    const protocol = readMessage(AnswerSchema, text ?? "")?.protocol;
    if (protocol === undefined) return "no-server";
    if (protocol === PROTOCOL) return "ready";
    return protocol > PROTOCOL ? "too-old" : "too-new";
  }

  private connect(code: string, listener: Listener): Socket {
    const address = `${this.url.replace(/^http/, "ws")}/${code}`;
    const closing = new AbortController();
    let attempts = 0;
    let heardAt = 0;

    // Browsers make a page wait longer and longer for a socket after each one that fails, so
    // plain requests find out when the server is back.
    const nextAddress = async (): Promise<string> => {
      if (attempts++ > 0) await this.untilItAnswers(listener, closing.signal);
      return address;
    };
    const { WebSocket } = this.network;
    const socket = new ReconnectingWebSocket(nextAddress, null, { ...RECONNECTING, WebSocket });
    socket.onopen = () => listener.opened();
    socket.onclose = () => listener.dropped();
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      listener.heard(String(data));
    };

    const stopWatching = this.network.watch({
      online: () => socket.reconnect(),
      // A sleeping phone's timers stand still, so only the date shows how long it has been silent.
      awake: () => Math.abs(Date.now() - heardAt) > 1.5 * PING_MS && socket.reconnect(),
    });
    return {
      send: (text) => socket.send(text),
      reconnect: () => socket.reconnect(),
      close() {
        socket.onclose = null;
        stopWatching();
        closing.abort();
        socket.close();
      },
    };
  }

  /** The probes overlap, so one that hangs on a dead network holds none of the later ones up. */
  private untilItAnswers(listener: Listener, closing: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      let [isDone, probes] = [false, 0];
      const finish = (): void => {
        isDone = true;
        clearInterval(timer);
        stopWatching();
        closing.removeEventListener("abort", finish);
        resolve();
      };
      const ask = async (): Promise<void> => {
        const reach = await this.probe();
        if (isDone) return;
        if (reach === "offline" || reach === "no-server") listener.dropped(reach);
        else finish();
      };
      const timer = setInterval(() => {
        if (++probes < EAGER_PROBES || probes % 5 === 0) void ask();
      }, PROBE_EVERY_MS);
      const stopWatching = this.network.watch({ online: ask, awake: ask });
      closing.addEventListener("abort", finish);
      if (closing.aborted) finish();
      else void ask();
    });
  }
}
