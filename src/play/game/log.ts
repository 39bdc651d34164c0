import * as v from "valibot";
import { MAX_PLAYERS, MAX_RANKS } from "../../engine/index.ts";
import { CountSchema } from "./fields.ts";

/** The longest game, at 99 ranks, has under 1,000 moves; the rest is room for misses. */
export const MAX_LOG_LENGTH = 10_000;

/** Cards by their index, in the order of the taps. */
export const CardsSchema = v.pipe(v.array(CountSchema), v.maxLength(4 * MAX_RANKS));

/** Who made a move, in a game with others. */
const SeatSchema = v.pipe(CountSchema, v.maxValue(MAX_PLAYERS - 1));

const EventSchema = v.variant("type", [
  v.strictObject({
    type: v.picklist(["pick", "miss", "swap", "meld", "melds", "take", "discard", "hint"]),
    cards: CardsSchema,
    seat: v.optional(SeatSchema),
    at: CountSchema,
  }),
  v.strictObject({ type: v.picklist(["claim", "timeOut"]), seat: SeatSchema, at: CountSchema }),
  v.strictObject({
    type: v.picklist(["roll", "kinds", "playOut", "missedPar", "giveUp"]),
    at: CountSchema,
  }),
]);

export const LogSchema = v.pipe(v.array(EventSchema), v.maxLength(MAX_LOG_LENGTH));

/** Something that happened, `at` so many milliseconds on the game's clock. */
export type GameEvent = v.InferOutput<typeof EventSchema>;
export type Log = readonly GameEvent[];

type Untimed<E> = E extends unknown ? Omit<E, "at"> : never;
export type Move = Untimed<GameEvent>;

export function isHint(move: Move): boolean {
  return move.type === "hint";
}

/** A hint and a lost try stay on the record, whatever is undone around them. */
export function isMark(move: Move): boolean {
  return isHint(move) || move.type === "missedPar";
}

export function cardsOf(move: Move): readonly number[] {
  return "cards" in move ? move.cards : [];
}

export function seatOf(move: Move): number | undefined {
  return "seat" in move ? move.seat : undefined;
}

/** Whether `log` holds all of `start`, and perhaps goes on. Of two copies, it is then the later. */
export function continues(log: Log, start: Log): boolean {
  return start.every((event, i) => log[i] && spell(log[i]) === spell(event));
}

function spell(event: GameEvent): string {
  return `${event.type} ${event.at} ${seatOf(event)} ${cardsOf(event)}`;
}
