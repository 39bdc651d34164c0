import type { JSX } from "preact";
import { Card, DEFAULT_RANKS, SET_MODES } from "../../engine/index.ts";
import type { RummyOptions } from "../../play/rummy/options.ts";
import type { SetOptions } from "../../play/set/kind.ts";
import { Fan } from "../cards/fan.tsx";
import { RUMMY_LOOKS } from "../cards/rummy-looks.ts";
import { MODE_LOOKS } from "../cards/set-looks.ts";

export interface ModeLook {
  /** The hue behind its picture, in degrees. */
  hue: number;
  picture: JSX.Element;
}

const USUAL = { name: "usual", ranks: DEFAULT_RANKS, suit: Card.HEART, hue: 2 } as const;

/** The sizes of plain Rummy that are on offer. */
export const PRESETS = [
  { name: "short", ranks: 7, suit: Card.DIAMOND, hue: 34 },
  USUAL,
  { name: "long", ranks: 26, suit: Card.SPADE, hue: 318 },
] as const;

export function lookOf(options: SetOptions | RummyOptions): ModeLook {
  if (options.game === "set") {
    const { hue, pick } = MODE_LOOKS[options.mode];
    return { hue, picture: <Fan cards={pick} faceDown={SET_MODES[options.mode].faceDown} /> };
  }
  if (options.mode) {
    const { hue, ...picture } = RUMMY_LOOKS[options.mode];
    return { hue, picture: <Fan {...picture} /> };
  }
  const { suit, hue } = PRESETS.find(({ ranks }) => ranks === options.ranks) ?? USUAL;
  const run = [2, 1, 0].map((below) => new Card(suit, options.ranks - below));
  return { hue, picture: <Fan cards={run} /> };
}
