import type { Size } from "../table/boxes.ts";

/** The game last on the table, and its board, so that its review can lay the cards out alike. */
export const lastPlayed: { id?: string; board?: Size } = {};
