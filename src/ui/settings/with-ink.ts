import type { Ink } from "../../play/storage/inks.ts";

/** An ink that is in use already changes places, so no two are ever the same. */
export function withInk(inks: readonly Ink[], place: number, ink: Ink): Ink[] {
  const replaced = inks[place] ?? ink;
  return inks.map((each) => (each === ink ? replaced : each)).with(place, ink);
}
