// What a room's server and its phones say to each other: one JSON object in each message.
import * as v from "valibot";
import { WAITS } from "../../engine/index.ts";
import { CardsSchema, MAX_LOG_LENGTH } from "../game/events.ts";
import { CountSchema } from "../game/fields.ts";
import {
  ChoiceSchema,
  GameViewSchema,
  LookSchema,
  NameSchema,
  RoomViewSchema,
  StandingSchema,
} from "./view.ts";

/** Raise it with any change that the other side could misread. */
export const PROTOCOL = 1;

/** The server pings this often, which both times a link and shows that it is alive. */
export const PING_MS = 1500;
/** The longest wait for rival picks, and the most that a claimed time can gain on its arrival. */
export const MAX_GRACE_MS = 400;
export const COUNTDOWN_MS = 3000;
/** The size of a phone's message, in bytes. A longer log goes in several. */
export const MAX_MESSAGE_BYTES = 16_384;

/** Events are checked against their own game's schema as they are replayed. */
const EventsSchema = v.pipe(v.array(v.unknown()), v.maxLength(MAX_LOG_LENGTH));
/** The game's clock as a message was sent. It is negative during the countdown. */
const ClockSchema = v.pipe(v.number(), v.safeInteger());
/** The number of the game that a message is about, so that a late one never touches the next. */
const game = CountSchema;
const member = CountSchema;

function message<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.strictObject({ type: v.literal(type), ...entries });
}

// They are tried in turn, so the commonest come first.
export const PhoneMessageSchema = v.variant("type", [
  message("pong", { ping: CountSchema }),
  // A full selection at one table, right or wrong. It is never sent twice. `table` counts the valid
  // picks that the phone had shown, and `at` is the last one's time plus the time since it showed.
  message("pick", { game, table: CountSchema, cards: CardsSchema, at: CountSchema }),
  // A racer's log is its first `from` events, then these. An undo makes it shorter. Events
  // that are already there, at that place, are a resend and change nothing.
  message("moves", { game, from: CountSchema, events: EventsSchema }),

  // The first on every connection. A secret that the room knows gets its seat back.
  message("hello", {
    protocol: CountSchema,
    secret: v.pipe(v.string(), v.regex(/^[a-z0-9]{32}$/)),
    name: NameSchema,
    /** The phone draws a new room's code, so that a proxy can route by it from the start. */
    opens: v.boolean(),
    /** The number of the last game that the phone has stored, or 0. */
    stored: CountSchema,
  }),

  message("rename", { name: NameSchema }),
  message("look", { look: LookSchema }),
  message("watch", { isWatching: v.boolean() }),
  // A rematch starts once every player who is there is ready.
  message("ready", { game, isReady: v.boolean() }),
  message("leave", {}),

  // The host's orders.
  message("choose", { choice: ChoiceSchema }),
  message("wait", { member, wait: v.picklist(WAITS) }),
  message("remove", { member }),
  message("door", { isClosed: v.boolean() }),
  message("start", {}),
  message("end", { game }),
]);
export type PhoneMessage = v.InferOutput<typeof PhoneMessageSchema>;

/** Why a message changed nothing. The connection goes on. */
export const REFUSALS = [
  "not-host",
  "too-few",
  "too-many",
  "in-game",
  "illegal",
  "not-saved",
  "log-full",
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** Why the server will not go on with a connection. The phone does not try again by itself. */
export const ENDINGS = [
  "unknown",
  "taken",
  "full",
  "closed",
  "removed",
  "left",
  "elsewhere",
  "too-old",
  "too-new",
  "origin",
  "busy",
  "too-often",
  "not-saved",
] as const;
export type Ending = (typeof ENDINGS)[number];

/** A game, and its log: the table's, or in a race the receiver's own and nobody else's. */
const PlayedSchema = v.strictObject({ game: GameViewSchema, log: EventsSchema });
export type PlayedGame = v.InferOutput<typeof PlayedSchema>;

export const ServerMessageSchema = v.variant("type", [
  // The answer to `hello`, with all that it takes to carry on.
  message("welcome", {
    you: member,
    room: RoomViewSchema,
    clock: ClockSchema,
    log: EventsSchema,
    /** Earlier games that the member played in, and that their phone has not stored. */
    missed: v.array(PlayedSchema),
    /** Where other devices find the app, for a phone that knows it only as `localhost`. */
    site: v.optional(v.string()),
  }),
  message("ping", { ping: CountSchema }),
  // After any change but a move. The one that ends a game follows its last move. A racer is sent
  // their own log with it when the race ends, and after any of their moves have been refused.
  message("room", { room: RoomViewSchema, clock: ClockSchema, log: v.optional(EventsSchema) }),
  // The next event at one table, for everyone.
  message("event", { game, index: CountSchema, event: v.unknown() }),
  // A pick came to nothing, at no cost. If a rival was quicker, it says who, and by how many ms.
  message("late", {
    game,
    rival: v.optional(v.strictObject({ seat: CountSchema, by: CountSchema })),
  }),
  message("standing", { game, seat: CountSchema, standing: StandingSchema }),
  message("refused", { reason: v.picklist(REFUSALS) }),
  // This message's form never changes, so that any version can be told that it is the wrong one.
  message("ended", { reason: v.picklist(ENDINGS) }),
]);
export type ServerMessage = v.InferOutput<typeof ServerMessageSchema>;

/** The one of a side's messages that has this type. */
export type Said<Type extends (PhoneMessage | ServerMessage)["type"]> = Extract<
  PhoneMessage | ServerMessage,
  { type: Type }
>;

/** The message in some text, if it holds one. */
export function readMessage<Message>(
  schema: v.GenericSchema<unknown, Message>,
  text: string,
): Message | undefined {
  const read = v.safeParse(schema, jsonIn(text), { abortEarly: true });
  return read.success ? read.output : undefined;
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
