// The board of the game last on the table, so that its review can lay the cards out alike.
import type { Size } from "../table/boxes.ts";

let last: { id: string; board: Size } | undefined;

export function noteBoard(id: string, board: Size): Size {
  last = { id, board };
  return board;
}

export function boardOf(id: string): Size | undefined {
  return last?.id === id ? last.board : undefined;
}
