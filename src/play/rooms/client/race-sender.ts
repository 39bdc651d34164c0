import type { Log } from "../../game/events.ts";
import { sharedLength } from "../logs.ts";
import { MAX_MESSAGE_BYTES } from "../protocol.ts";
import type { Line } from "./live-game.ts";

/** The rest between two messages, which keeps any log well under the server's limit on their rate. */
const REST_MS = 200;
const REST_AFTER_REFUSAL_MS = 1000;
/** What a message has room for besides its other fields. Events are all ASCII. */
const EVENT_BYTES = MAX_MESSAGE_BYTES - 200;

/** Brings the server's copy of a racer's log into line with the phone's. */
export class RaceSender {
  /** What the server will have once all that has been sent arrives, if that is known. */
  private theirs: Log | undefined;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly line: Line,
    private readonly game: number,
    private readonly mine: () => Log,
  ) {}

  /** Takes the server's word for its copy, and sends what that lacks. */
  startFrom(theirs: Log): void {
    this.theirs = theirs;
    this.send();
  }

  send(): void {
    const [mine, theirs] = [this.mine(), this.theirs];
    if (!theirs || this.rest || !this.line.isLive.peek()) return;
    const from = sharedLength(mine, theirs);
    if (from === mine.length && from === theirs.length) return;
    const events = fitting(mine.slice(from));
    this.theirs = mine.slice(0, from + events.length);
    this.restFor(REST_MS);
    this.line.send({ type: "moves", game: this.game, from, events: [...events] });
  }

  backOff(): void {
    this.restFor(REST_AFTER_REFUSAL_MS);
  }

  /** Sends nothing more until it is told where to start from. */
  stop(): void {
    clearTimeout(this.rest);
    this.rest = this.theirs = undefined;
  }

  private restFor(milliseconds: number): void {
    clearTimeout(this.rest);
    this.rest = setTimeout(() => {
      this.rest = undefined;
      this.send();
    }, milliseconds);
  }
}

/** As many of the first events as one message holds. */
function fitting(events: Log): Log {
  let bytes = 0;
  const overflow = events.findIndex((event) => {
    bytes += JSON.stringify(event).length + 1;
    return bytes > EVENT_BYTES;
  });
  return overflow < 0 ? events : events.slice(0, overflow);
}
