import * as v from "valibot";
import { MAX_NAME_LENGTH, ModeSchema } from "./save.ts";

/** Each setting has its own fallback, so a damaged one never costs the others. */
const SettingsSchema = v.object({
  mode: v.fallback(ModeSchema, "classic"),
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  darkCards: v.fallback(v.boolean(), false),
  palette: v.fallback(v.picklist(["usual", "safe", "mono"]), "usual"),
  showClock: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
  letterKeys: v.fallback(v.boolean(), true),
  /** What a shared game is signed with. */
  name: v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ""),
  /** Whether each game's lesson has been finished or waved away. */
  setLessonSeen: v.fallback(v.boolean(), false),
  rummyLessonSeen: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function readSettings(raw: unknown): Settings {
  return v.parse(SettingsSchema, { ...(raw as object) });
}
