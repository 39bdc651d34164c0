import { locale, t } from "./index.ts";
import type { DateStyle } from "./locale.ts";

/** "colour, shape and fill". */
export function list(items: readonly string[]): string {
  return locale.value.list(items, "long");
}

/** "7, 9, 4": a list that is read out one item after another. */
export function series(items: readonly string[]): string {
  return locale.value.list(items, "narrow");
}

/** Whole sentences, one after another. Chinese and Japanese stops bring their own space. */
export function sentences(...items: (string | false | undefined)[]): string {
  return items
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** Separate facts on one line. Those that are missing leave no gap. */
export function facts(...items: (string | false | undefined)[]): string {
  return items.filter(Boolean).join(" · ");
}

/** "2:41", or "1:02:41" from an hour on. */
export function clockTime(milliseconds: number, decimals = 0): string {
  const seconds = Math.floor(milliseconds / 1000);
  const pad = (n: number): string => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  const whole = `${head}:${pad(seconds)}`;
  if (decimals === 0) return whole;
  // A clock never rounds up.
  const fraction = Math.floor((milliseconds % 1000) / 10 ** (3 - decimals)) / 10 ** decimals;
  return whole + locale.value.number(fraction, decimals).slice(1);
}

/** "2:41.07": a time as it goes on record. */
export function exactTime(milliseconds: number): string {
  return clockTime(milliseconds, 2);
}

/** "0.25 s" or "1:30.25": the gap between two such times. */
export function exactDuration(milliseconds: number): string {
  return milliseconds < 60_000 ? duration(milliseconds, 2) : exactTime(milliseconds);
}

/** "7.4 s", or the clock's time from a minute on. */
export function duration(milliseconds: number, decimals = 1): string {
  const rounded = Number((milliseconds / 1000).toFixed(decimals));
  if (rounded >= 60) return clockTime(1000 * rounded);
  return t("unit.seconds", { seconds: locale.value.number(rounded, decimals) });
}

/** A calendar date, given as YYYY-MM-DD. */
export function date(day: string, style: DateStyle = "long"): string {
  return locale.value.date(day, style);
}
