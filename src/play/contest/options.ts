// What fixes a game of Set with others, which the code calls a contest.
import * as v from "valibot";
import {
  MAX_LEVEL,
  MAX_PLAYERS,
  MAX_SEATS,
  MIN_PLAYERS,
  SET_MODE_NAMES,
  SET_MODES,
  type SetModeName,
  WAITS,
} from "../../engine/index.ts";
import { CountSchema } from "../game/fields.ts";
import { Problem } from "../game/problem.ts";
import { parseWhole } from "../game/typing.ts";

export const CONTEST_MODES = SET_MODE_NAMES.filter((name) => !SET_MODES[name].solo);
export const ContestModeSchema = v.picklist(CONTEST_MODES);

/** A player with no name is called after their seat. The wait is in seconds. */
export const PlayerSchema = v.strictObject({ name: v.string(), wait: v.picklist(WAITS) });
export type Player = v.InferOutput<typeof PlayerSchema>;

export const PlayerCountSchema = v.pipe(
  CountSchema,
  v.minValue(MIN_PLAYERS),
  v.maxValue(MAX_PLAYERS),
);
export const LevelSchema = v.pipe(CountSchema, v.minValue(1), v.maxValue(MAX_LEVEL));

export const TogetherOptionsSchema = v.strictObject({
  game: v.literal("together"),
  mode: ContestModeSchema,
  players: v.pipe(v.array(PlayerSchema), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
});
export const ComputerOptionsSchema = v.strictObject({
  game: v.literal("computer"),
  mode: ContestModeSchema,
  level: LevelSchema,
});
/** One table in a room. `seat` is that of the device that plays or keeps it. */
export const SharedOptionsSchema = v.strictObject({
  game: v.literal("shared"),
  mode: ContestModeSchema,
  players: v.pipe(
    v.array(v.strictObject({ ...PlayerSchema.entries, look: CountSchema })),
    v.minLength(MIN_PLAYERS),
    v.maxLength(MAX_SEATS),
  ),
  seat: v.optional(CountSchema),
});

export type SharedOptions = v.InferOutput<typeof SharedOptionsSchema>;
export type TogetherOptions = v.InferOutput<typeof TogetherOptionsSchema>;
export type ComputerOptions = v.InferOutput<typeof ComputerOptionsSchema>;
/** The contests that this device can deal for itself. */
export type LocalContestOptions = TogetherOptions | ComputerOptions;
export type ContestOptions = LocalContestOptions | SharedOptions;

/** The mode that an address or a code names. With none, it is Classic. */
export function parseMode(text: string): SetModeName | Problem {
  const mode = SET_MODE_NAMES.find((name) => name === (text.toLowerCase() || "classic"));
  if (!mode) return new Problem("mode", text);
  return SET_MODES[mode].solo ? new Problem("solo", mode) : mode;
}

/** The mode that a slot such as `together/sprint` is for. */
export function modeOfSlot(slot: string): SetModeName {
  return v.parse(ContestModeSchema, slot.split("/")[1]);
}

export function parseNumber(kind: "level" | "players", text: string): number | Problem {
  return parseWhole(kind, kind === "level" ? LevelSchema : PlayerCountSchema, text);
}

export interface ContestChoices {
  computer?: { mode: SetModeName; level: number };
  together?: { mode: SetModeName; count: number };
  /** Who last sat in each seat. */
  players?: Player[];
}

/** In a game against the computer. */
export const PLAYER_SEAT = 0;
export const COMPUTER_SEAT = 1;
