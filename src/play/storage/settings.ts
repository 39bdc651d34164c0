import * as v from "valibot";
import { SET_MODE_NAMES } from "../../engine/index.ts";
import {
  ContestModeSchema,
  LevelSchema,
  PlayerCountSchema,
  PlayerSchema,
} from "../contest/options.ts";
import { MAX_NAME_LENGTH } from "../game/fields.ts";
import { RUMMY_MODES } from "../rummy/options.ts";
import { RanksSchema } from "../rummy/ranks.ts";
import { InksSchema, PALETTES } from "./inks.ts";

/** Each setting falls back on its own, so one that can't be read never costs the others. */
const SettingsSchema = v.object({
  mode: v.fallback(v.picklist(SET_MODE_NAMES), "classic"),
  strict: v.fallback(v.boolean(), false),
  strictSwitch: v.fallback(v.boolean(), false),
  ranks: v.fallback(v.optional(RanksSchema), undefined),
  rummyMode: v.fallback(v.optional(v.picklist(RUMMY_MODES)), undefined),
  computer: v.fallback(
    v.optional(v.object({ mode: ContestModeSchema, level: LevelSchema })),
    undefined,
  ),
  together: v.fallback(
    v.optional(v.object({ mode: ContestModeSchema, count: PlayerCountSchema })),
    undefined,
  ),
  players: v.fallback(v.optional(v.array(PlayerSchema)), undefined),
  /** Set once the player has turned off the question before rolling past a way out. */
  rollUnasked: v.fallback(v.boolean(), false),
  /** A tag, once the player has chosen one. If we don't have it, the browser's languages decide. */
  language: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(35))), undefined),
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  darkCards: v.fallback(v.boolean(), false),
  palette: v.fallback(v.picklist(PALETTES), "usual"),
  /** The player's own palette. It is kept while another is in use. */
  inks: v.fallback(v.optional(InksSchema), undefined),
  /** How Set's cards lie, if not whichever way fits best. */
  lie: v.fallback(v.optional(v.picklist(["upright", "sideways"])), undefined),
  leftHanded: v.fallback(v.boolean(), false),
  showClock: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), true),
  vibration: v.fallback(v.boolean(), true),
  letterKeys: v.fallback(v.boolean(), true),
  /** When Set's cards show their keys. Unset, they do from the first key that is pressed. */
  keyLabels: v.fallback(v.optional(v.picklist(["always", "never"])), undefined),
  /** What a shared game is signed with. */
  name: v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ""),
  /** Whether each game has been played, or its lesson skipped. */
  setLessonSeen: v.fallback(v.boolean(), false),
  rummyLessonSeen: v.fallback(v.boolean(), false),
  /** The `plainPrefixOf` each mode whose rule needs no telling. Unset, the stored games decide. */
  modesSeen: v.fallback(v.optional(v.array(v.string())), undefined),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Any object will do, since each setting falls back on its own. */
export const StoredSettingsSchema = v.looseObject({});

export function readSettings(stored: unknown): Settings {
  return v.parse(SettingsSchema, { ...(stored as object) });
}

export function isSameSettings(a: Settings, b: Settings): boolean {
  return JSON.stringify(readSettings(a)) === JSON.stringify(readSettings(b));
}
