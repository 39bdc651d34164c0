// What a room's file holds. A room is what these lead to, and nothing else outlives the process.
import * as v from "valibot";
import { CountSchema, SeedSchema, TimeSchema } from "../../game/fields.ts";
import { ChoiceSchema, GameViewSchema, PlayerSchema } from "../view.ts";

const MemberRecordSchema = v.strictObject({
  ...PlayerSchema.entries,
  /** Of the seat's secret. */
  hash: v.string(),
  wins: CountSchema,
  isWatching: v.boolean(),
  isReady: v.boolean(),
});
export type MemberRecord = v.InferOutput<typeof MemberRecordSchema>;

const SettingsSchema = v.strictObject({
  host: CountSchema,
  isClosed: v.boolean(),
  choice: ChoiceSchema,
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** They are checked against their own game's schema as they are replayed. */
const MovesSchema = v.array(v.unknown());

const GameRecordSchema = v.strictObject({
  view: GameViewSchema,
  /** One for each racer, or the table's alone. */
  logs: v.array(MovesSchema),
  /** The moment at which its clock read 0. */
  origin: v.number(),
});
export type GameRecord = v.InferOutput<typeof GameRecordSchema>;

const ChangeSchema = v.variant("type", [
  v.strictObject({ type: v.literal("joined"), member: MemberRecordSchema }),
  v.strictObject({
    type: v.literal("changed"),
    id: CountSchema,
    to: v.partial(v.omit(MemberRecordSchema, ["id", "hash", "wins"])),
  }),
  v.strictObject({
    type: v.literal("gone"),
    id: CountSchema,
    isRemoved: v.boolean(),
    /** Who is the host afterwards. */
    host: CountSchema,
  }),
  v.strictObject({ type: v.literal("set"), to: v.partial(SettingsSchema) }),
  v.strictObject({ type: v.literal("started"), seed: SeedSchema, players: v.array(CountSchema) }),
  // One of the game's logs is now its first `from` events, then these.
  v.strictObject({
    type: v.literal("moved"),
    log: CountSchema,
    from: CountSchema,
    events: MovesSchema,
  }),
  v.strictObject({ type: v.literal("stopped") }),
  // Stands for all the events that it has replaced.
  v.strictObject({
    type: v.literal("summary"),
    settings: SettingsSchema,
    members: v.array(MemberRecordSchema),
    nextId: CountSchema,
    removed: v.array(v.string()),
    games: v.array(GameRecordSchema),
  }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;
export type ChangeOf<Type extends Change["type"]> = Extract<Change, { type: Type }>;

export const RoomEventSchema = v.strictObject({ time: TimeSchema, change: ChangeSchema });
export type RoomEvent = v.InferOutput<typeof RoomEventSchema>;

/** Whether a record has these values already, as it does when a button has been tapped twice. */
export function isNoChange<Values extends object>(record: Values, to: Partial<Values>): boolean {
  return JSON.stringify({ ...record, ...to }) === JSON.stringify(record);
}
