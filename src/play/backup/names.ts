import { isTooLong } from "../links/name.ts";

/** Where a record may have names: the settings, the players of a game or a result, and races. */
interface Named {
  name?: unknown;
  players?: unknown;
  options?: unknown;
  races?: unknown;
}

/** Whether a record, still unchecked, has a name that the app would not have taken. */
export function hasLongName(raw: unknown): boolean {
  if (Array.isArray(raw)) return raw.some(hasLongName);
  if (!raw) return false;
  const { name, players, options, races } = raw as Named;
  return (typeof name === "string" && isTooLong(name)) || hasLongName([players, options, races]);
}
