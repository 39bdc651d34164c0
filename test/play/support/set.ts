import { takeHint } from "../../../src/play/set/hints.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { choices, isPick, picksIn } from "../../engine/set/oracle.ts";
import { start, viewOf } from "./games.ts";

export const startSet = (mode, seed = "S2") => start({ game: "set", mode }, seed);

/** The cards that can be tapped. */
export const inPlay = ({ table, apart }) => indexesOf([...table, ...apart].filter(Boolean));

/** Every valid pick, by brute force. */
export const truePicks = (view) => picksIn(view.modeName, inPlay(view), view.found.map(indexesOf));

/** A full pick that would not count even as the first of a game. */
export function wrongPick(view) {
  const cards = inPlay(view).slice(0, view.mode.pickSize + 2);
  return choices(cards, view.mode.pickSize, (pick) => !isPick(view.modeName, pick, []))[0];
}

export function tap(session, cards) {
  for (const card of cards) session.tap(card);
}

/** Takes the first valid pick, and returns its cards. */
export function takeFirst(session) {
  const [pick] = truePicks(viewOf(session));
  tap(session, pick);
  return pick;
}

/** Asks for so many hints, and returns the view after each. */
export function takeHints(session, count) {
  return Array.from({ length: count }, () => {
    takeHint(session);
    return viewOf(session);
  });
}
