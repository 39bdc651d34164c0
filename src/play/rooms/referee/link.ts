import { MAX_GRACE_MS, type ServerMessage } from "../protocol.ts";
import type { Connection } from "./surroundings.ts";

/** What no ping shows: the frames that a phone takes to draw a table, and then a tap. */
export const DRAWING_MS = 50;
/** A link is judged by this many of its latest round trips. */
const TRIPS = 8;
/** With a ping every 1.5 s, a silent link is dropped after 4.5 to 6. */
const MOST_UNANSWERED = 3;

/** A member's connection, and how quick it is. */
export class Link {
  private pings = 0;
  private unanswered: { ping: number; sentAt: number }[] = [];
  private trips: number[] = [];

  constructor(
    readonly id: number,
    readonly connection: Connection,
  ) {}

  /** It goes by pings and not by the clock, so that a server that has stalled blames nobody. */
  get isSilent(): boolean {
    return this.unanswered.length >= MOST_UNANSWERED;
  }

  tell(message: ServerMessage): void {
    this.connection.send(JSON.stringify(message));
  }

  ping(now: number): void {
    const ping = ++this.pings;
    this.unanswered.push({ ping, sentAt: now });
    this.tell({ type: "ping", ping });
  }

  pong(ping: number, now: number): void {
    const asked = this.unanswered.find((each) => each.ping === ping);
    if (!asked) return;
    this.unanswered = this.unanswered.filter((each) => each.ping > ping);
    this.trips = [...this.trips, now - asked.sentAt].slice(-TRIPS);
  }

  /** How long a table may take to get there and a pick to come back, as far as it is waited for. */
  allowance(now: number): number {
    if (this.trips.length === 0) return MAX_GRACE_MS;
    const [quickest, slowest] = [Math.min(...this.trips), Math.max(...this.trips)];
    // A few trips seldom include a link's worst, and the fewer they are, the less their spread says.
    const margin = Math.max((slowest - quickest) / 4, slowest / (2 * this.trips.length));
    // A ping that is overdue shows that the link is slow just now.
    const overdue = now - (this.unanswered[0]?.sentAt ?? now);
    return Math.min(MAX_GRACE_MS, Math.ceil(Math.max(slowest + margin, overdue)) + DRAWING_MS);
  }
}
