// The values that records, addresses and links are made of.
import * as v from "valibot";
import { isDay } from "./days.ts";

export const ID = /^[a-z0-9]{1,32}$/;
export const SEED = /^[A-Z0-9]{1,32}$/;
export const MAX_NAME_LENGTH = 20;

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, as far as a `Date` can show them with a four-digit year. */
export const TimeSchema = v.pipe(CountSchema, v.maxValue(253e12));
export const IdSchema = v.pipe(v.string(), v.regex(ID));
export const SeedSchema = v.pipe(v.string(), v.regex(SEED));
export const DaySchema = v.pipe(v.string(), v.check(isDay));

/** The ids of daily games start with this, so that their results can be read on their own. */
export const DAILY_ID = "daily";

export function newId({ day }: { day?: string } = {}): string {
  return (day ? DAILY_ID : "") + Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
