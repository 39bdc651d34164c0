import { FIRST_WEEKDAYS } from "catalogue:week";
import { locale } from "./index.ts";

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(): number {
  const { region, language } = locale.value;
  return FIRST_WEEKDAYS[region ?? language] ?? 1;
}
