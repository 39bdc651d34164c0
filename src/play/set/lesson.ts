// Any mode's lesson is the start of a real game, with less and less of each pick pointed out.

import type { AnySetCard, SetModeName } from "../../engine/index.ts";
import { Session } from "../game/session.ts";
import { SET, setOptions } from "./description.ts";
import type { SetSession, SetView } from "./match.ts";

/** For each find, how many of its cards are left to the player. */
const TO_FIND = [0, 1, 2];
export const LESSON_FINDS = TO_FIND.length;

/** A game that is never stored. */
export function startLesson(mode: SetModeName): SetSession {
  return Session.start(SET, { options: setOptions(mode), seed: "LESSON", origin: "random" });
}

/** The cards to point out after so many hints, and how many more make the pick. None at the end. */
export function guidance(
  { found, picks: [pick = []] }: SetView,
  hints: number,
): { pointed: readonly AnySetCard[]; toFind: number } | undefined {
  const unaided = TO_FIND[found.length];
  if (unaided === undefined) return undefined;
  const toFind = Math.max(0, unaided - hints);
  return { pointed: pick.slice(0, pick.length - toFind), toFind };
}
