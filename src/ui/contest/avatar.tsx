import "./avatar.css";
import {
  Bird,
  Bot,
  Cat,
  Circle,
  Panda,
  Rabbit,
  Snail,
  Square,
  Squirrel,
  Star,
  Triangle,
  Turtle,
  User,
} from "lucide-preact";
import type { JSX } from "preact";
import { itemAt } from "../../engine/index.ts";
import { COMPUTER_SEAT } from "../../play/contest/computer.ts";
import type { ContestOptions } from "../../play/contest/options.ts";

const FACES = [Snail, Turtle, Panda, Squirrel, Rabbit, Cat, Bird, Bot];
/** So that colour is never the only sign of a seat. */
const SHAPES = [Circle, Triangle, Square, Star];

/** The computer's face at one level. It is as wide as `--avatar`. */
export function LevelFace({ level }: { level: number }): JSX.Element {
  const Face = itemAt(FACES, level - 1);
  return (
    <i class="avatar" data-seat="computer">
      <Face aria-hidden="true" />
    </i>
  );
}

/** The shape of a seat round the table, on its colour. */
export function SeatShape({ seat }: { seat: number }): JSX.Element {
  const Shape = itemAt(SHAPES, seat);
  return (
    <i class="avatar" data-seat={seat}>
      <Shape fill="currentColor" aria-hidden="true" />
    </i>
  );
}

/** Stands for whoever sits in a seat. */
export function Avatar({ options, seat }: { options: ContestOptions; seat: number }): JSX.Element {
  if ("players" in options) return <SeatShape seat={seat} />;
  if (seat === COMPUTER_SEAT) return <LevelFace level={options.level} />;
  return (
    <i class="avatar" data-seat="you">
      <User aria-hidden="true" />
    </i>
  );
}
