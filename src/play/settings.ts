import * as v from "valibot";
import { DEFAULT_SETTINGS } from "./default-settings.ts";
import { MAX_NAME_LENGTH } from "./format.ts";
import { ModeSchema } from "./save.ts";

export type Settings = typeof DEFAULT_SETTINGS;

const SCHEMAS: { [Name in keyof Settings]: v.GenericSchema<Settings[Name]> } = {
  mode: ModeSchema,
  theme: v.picklist(["system", "light", "dark"]),
  darkCards: v.boolean(),
  palette: v.picklist(["usual", "safe", "mono"]),
  showClock: v.boolean(),
  sound: v.boolean(),
  vibration: v.boolean(),
  letterKeys: v.boolean(),
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  setLessonSeen: v.boolean(),
  rummyLessonSeen: v.boolean(),
};

/** Each setting falls back on its own, so a damaged one never costs the others. */
export function readSettings(raw: unknown): Settings {
  const stored: Record<string, unknown> = { ...(raw as object) };
  const sound = Object.entries(SCHEMAS).filter(([name, schema]) => v.is(schema, stored[name]));
  return {
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(sound.map(([name]) => [name, stored[name]])),
  };
}
