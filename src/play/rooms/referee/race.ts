// A racer's phone plays by itself and sends its log. Nothing of it is believed until it is replayed.
import { continues, isAside, isGiveUp, isHint, MAX_LOG_LENGTH } from "../../game/events.ts";
import { isEventOf } from "../../games/save.ts";
import { penaltyOf } from "../../games/scores.ts";
import { isMark } from "../../rummy/moves.ts";
import { sharedLength } from "../logs.ts";
import type { Refusal, Said } from "../protocol.ts";
import type { Hall } from "./hall.ts";
import type { AnyEvent, Logbook } from "./logbook.ts";

/** How far a phone's clock may run ahead of the server's. */
export const CLOCK_SLACK_MS = 2000;
/** No game takes more moves than this, besides its misses and lost tries. */
export const LONGEST_GAME = 1000;
/** Past that, a log grows no faster than a thumb could make it. */
const MS_PER_MOVE = 200;

export function takeMoves(hall: Hall, id: number, message: Said<"moves">): Refusal | undefined {
  const { game } = hall.state;
  if (!game || message.game > game.view.number) return "illegal";
  if (message.game < game.view.number) return undefined;
  const seat = game.seatOf(id);
  const book = game.isRace && seat !== undefined && game.books[seat];
  if (!book) return "illegal";
  // They may have been on their way when the host ended the race.
  if (book.current().hasEnded()) return undefined;

  const { from, events } = message;
  if (from > book.events.length || !events.every((event) => isEventOf(book.options, event)))
    return "illegal";
  const known = sharedLength(book.events.slice(from), events);
  const isResend = events.length > 0 ? known === events.length : from === book.events.length;
  if (isResend) return undefined;

  const [kept, added] = [from + known, events.slice(known)];
  const clock = game.clockAt(hall.surroundings.now());
  return (
    check(book, kept, added, clock) ??
    hall.commit({ type: "moved", log: seat, from: kept, events: added })
  );
}

function check(
  book: Logbook,
  kept: number,
  added: readonly AnyEvent[],
  clock: number,
): Refusal | undefined {
  if (added.some(isHint) || !isUndo(book, kept, added)) return "illegal";
  const events = [...book.events.slice(0, kept), ...added];
  if (!hasRoomFor(events, clock)) return "log-full";
  const played = book.judge(events);
  if (typeof played === "string") return "illegal";
  const penalty = penaltyOf({ options: book.options, tally: played.match.tally() });
  return (events.at(-1)?.at ?? 0) > clock + penalty + CLOCK_SLACK_MS ? "illegal" : undefined;
}

/** Only moves that take a game no further are ever too many, so it can always be finished. */
function hasRoomFor(events: readonly AnyEvent[], clock: number): boolean {
  const paced = LONGEST_GAME + Math.max(0, clock) / MS_PER_MOVE;
  const lastSpare = events.findLastIndex((event) => isAside(event) || isMark(event));
  return lastSpare < Math.min(paced, MAX_LOG_LENGTH - LONGEST_GAME);
}

/** Whether Undo could have dropped all after the first `kept`. What it passes over must come again. */
function isUndo(book: Logbook, kept: number, added: readonly AnyEvent[]): boolean {
  const { match } = book.current();
  const onUndo = (event: AnyEvent): unknown => !isGiveUp(event) && match.onUndo?.(event);
  const staying = book.events.slice(kept).filter((event) => onUndo(event) !== "takeBack");
  return staying.every(onUndo) && continues(added, staying);
}
