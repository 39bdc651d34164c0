import "./face.css";
import { Bird, Cat, Dog, Fish, Panda, Rabbit, Rat, Snail, Squirrel, Turtle } from "@lucide/icons";
import type { JSX } from "preact";
import { Drawing, type IconData } from "../kit/icon.tsx";
import { type Animal, animalOf, colourOf } from "./looks.ts";

const PICTURES: Record<Animal, IconData> = {
  cat: Cat,
  bird: Bird,
  rabbit: Rabbit,
  turtle: Turtle,
  fish: Fish,
  dog: Dog,
  panda: Panda,
  squirrel: Squirrel,
  snail: Snail,
  mouse: Rat,
};

/** A member's animal, on their colour. It is as wide as `--face`, and a screen reader skips it. */
export function Face({ look }: { look: number }): JSX.Element {
  return (
    <i class="member-face" style={{ background: colourOf(look) }}>
      <Drawing of={PICTURES[animalOf(look)]} />
    </i>
  );
}
