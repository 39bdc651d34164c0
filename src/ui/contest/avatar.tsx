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
} from "@lucide/icons";
import type { JSX } from "preact";
import { itemAt } from "../../engine/index.ts";
import { COMPUTER_SEAT, type ContestOptions } from "../../play/contest/options.ts";
import { Drawing } from "../kit/icon.tsx";
import { Face } from "../members/face.tsx";

const FACES = [Snail, Turtle, Panda, Squirrel, Rabbit, Cat, Bird, Bot];
/** So that colour is never the only sign of a seat. */
const SHAPES = [Circle, Triangle, Square, Star];

/** The computer's face at one level. It is as wide as `--avatar`. */
export function LevelFace({ level }: { level: number }): JSX.Element {
  return (
    <i class="avatar" data-seat="computer">
      <Drawing of={itemAt(FACES, level - 1)} />
    </i>
  );
}

/** The shape of a seat round the table, on its colour. */
export function SeatShape({ seat }: { seat: number }): JSX.Element {
  return (
    <i class="avatar" data-seat={seat}>
      <Drawing of={itemAt(SHAPES, seat)} fill="currentColor" />
    </i>
  );
}

/** Stands for whoever sits in a seat. */
export function Avatar({ options, seat }: { options: ContestOptions; seat: number }): JSX.Element {
  if (options.game === "shared") return <Face look={itemAt(options.players, seat).look} />;
  if ("players" in options) return <SeatShape seat={seat} />;
  if (seat === COMPUTER_SEAT) return <LevelFace level={options.level} />;
  return (
    <i class="avatar" data-seat="you">
      <Drawing of={User} />
    </i>
  );
}
