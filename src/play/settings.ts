import * as v from "valibot";
import { DEFAULT_RANKS } from "../engine/index.ts";
import { ModeSchema, RanksSchema } from "./save.ts";

/** Each setting has its own fallback, so a damaged one never costs the others. */
const SettingsSchema = v.object({
  mode: v.fallback(ModeSchema, "classic"),
  ranks: v.fallback(RanksSchema, DEFAULT_RANKS),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function readSettings(raw: unknown): Settings {
  return v.parse(SettingsSchema, { ...(raw as object) });
}
