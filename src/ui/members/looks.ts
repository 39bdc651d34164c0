import { itemAt } from "../../engine/index.ts";

/** In the order of the message `room.animal`. */
export const ANIMALS = [
  "cat",
  "bird",
  "rabbit",
  "turtle",
  "fish",
  "dog",
  "panda",
  "squirrel",
  "snail",
  "mouse",
] as const;
export type Animal = (typeof ANIMALS)[number];

/** White reads on each, at 4.5 to 1 or better. */
const COLOURS = [
  "#d12a7b",
  "#1f6fd6",
  "#b85c00",
  "#08845a",
  "#7f4fe8",
  "#d32f2f",
  "#007f94",
  "#6e7a12",
];

/** By then each animal has had half the colours, and it goes on to the others. */
const LOOKS_IN_STEP = 40;

export function animalOf(look: number): Animal {
  return itemAt(ANIMALS, look % ANIMALS.length);
}

/** A CSS colour. The first eight looks differ in colour as well as in animal. */
export function colourOf(look: number): string {
  return itemAt(COLOURS, (look + Math.floor(look / LOOKS_IN_STEP)) % COLOURS.length);
}
