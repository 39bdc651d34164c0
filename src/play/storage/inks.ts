// The inks of Set's cards. Their colours are in ui/kit/tokens.css.
import * as v from "valibot";

export const INKS = [
  "red",
  "orange",
  "gold",
  "olive",
  "green",
  "teal",
  "blue",
  "purple",
  "pink",
  "brown",
  "grey",
  "black",
] as const;
export type Ink = (typeof INKS)[number];

/** One for each value of a card's colour. Only Quad has a fourth. */
export const InksSchema = v.pipe(
  v.array(v.picklist(INKS)),
  v.length(4),
  v.check((inks) => new Set(inks).size === inks.length),
);

export const PALETTES = ["usual", "safe", "mono", "own"] as const;

interface Choice {
  palette: (typeof PALETTES)[number];
  inks?: readonly Ink[];
}

const USUAL: readonly Ink[] = ["red", "green", "purple", "orange"];
/** These stay apart in red-green and blue-yellow colour blindness alike. */
const SAFE: readonly Ink[] = ["orange", "blue", "black", "grey"];
const MONO: readonly Ink[] = ["black", "black", "black", "black"];

export function inksOf({ palette, inks = USUAL }: Choice): readonly Ink[] {
  return { usual: USUAL, safe: SAFE, mono: MONO, own: inks }[palette];
}
