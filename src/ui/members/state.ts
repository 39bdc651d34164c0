// What the lobby and the menu need to know of a room.
import { MAX_SEATS, MIN_PLAYERS } from "../../engine/index.ts";
import { CONTEST_MODES } from "../../play/contest/options.ts";
import type { Refusal } from "../../play/rooms/protocol.ts";
import type { Choice, Member, RoomView } from "../../play/rooms/view.ts";

export type RaceOptions = Extract<Choice, { way: "race" }>["options"];

/** Those whom the next game would deal in. */
export function playersOf({ members }: RoomView): Member[] {
  return members.filter(({ isAway, isWatching }) => !isAway && !isWatching);
}

/** Why Start would be refused. */
export function obstacleToStart(room: RoomView): Refusal | undefined {
  const count = playersOf(room).length;
  if (count < MIN_PLAYERS) return "too-few";
  return room.choice.way === "table" && count > MAX_SEATS ? "too-many" : undefined;
}

/** Whether this member would walk out on a game by leaving. */
export function isAtStake(room: RoomView | undefined, member: number | undefined): boolean {
  if (!room?.game || room.game.isOver) return false;
  const seat = room.game.players.findIndex(({ id }) => id === member);
  return seat >= 0 && (room.game.standings[seat]?.state ?? "playing") === "playing";
}

/** The solo game that has a choice's cards and rules. */
export function optionsOf(choice: Choice): RaceOptions {
  return choice.way === "race" ? choice.options : { game: "set", mode: choice.mode };
}

/** That game at one table, if it can be played at one. */
export function atOneTable(options: RaceOptions): Choice | undefined {
  const mode = CONTEST_MODES.find((name) => name === options.mode);
  return mode && { way: "table", mode };
}
