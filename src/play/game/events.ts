// What the moves of every game have in common. Each game has a schema and a type for its own.
import * as v from "valibot";
import { MAX_RANKS } from "../../engine/index.ts";
import { CountSchema } from "./fields.ts";

/** The longest game, at 99 ranks, has under 1,000 moves; the rest is room for misses. */
export const MAX_LOG_LENGTH = 10_000;

/** Cards by their index, in the order of the taps. */
export const CardsSchema = v.pipe(v.array(CountSchema), v.maxLength(4 * MAX_RANKS));

/** Far more than any plan needs. One that reaches it is written afresh in a few steps. */
export const MAX_PLAN_LENGTH = 500;

/** One change to a plan. The game's screen gives it its meaning. */
export interface PlanStep {
  type: string;
  cards: readonly number[];
}

export interface Move {
  type: string;
  cards?: readonly number[];
  /** Who made it, in a game with others. */
  seat?: number;
}

/** Any game can be given up, so its match never sees this move. */
export interface GiveUp extends Move {
  type: "giveUp";
}

/** Something that happened, `at` so many milliseconds on the game's clock. */
export type GameEvent<M extends Move = Move> = (M | GiveUp) & { at: number };
export type Log<M extends Move = Move> = readonly GameEvent<M>[];

/** The schema of a game's events, from the fields of each of its moves. */
export function eventsOf(
  ...moves: (v.ObjectEntries & { type: v.GenericSchema })[]
): v.GenericSchema {
  const all = [...moves, { type: v.literal("giveUp") }];
  return v.variant(
    "type",
    all.map((move) => v.strictObject({ ...move, at: CountSchema })),
  );
}

export function isGiveUp(move: Move | undefined): move is GiveUp {
  return move?.type === "giveUp";
}

export function isHint(move: Move): boolean {
  return move.type === "hint";
}

/** Misses and hints take a game no further. */
export function isAside(move: Move): boolean {
  return move.type === "miss" || isHint(move);
}

/** Whether a log, or a plan, holds all of `start`, and perhaps goes on. */
export function continues(log: readonly Move[], start: readonly Move[]): boolean {
  return start.every((event, i) => log[i] && spell(log[i]) === spell(event));
}

function spell({ type, at, seat, cards }: Move & { at?: number }): string {
  return `${type} ${at} ${seat} ${cards}`;
}
