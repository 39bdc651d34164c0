import { Problem } from "../game/problem.ts";
import { plainText } from "../game/typing.ts";
import { type Invitation, parseInvitation } from "../links/invitation.ts";
import { isRoomCode, linkedCode, parseRoomCode, roomAddress } from "./code.ts";

/**
 * Reads a field that asks for a room's code or a deal's, and takes either. A deal's code has a
 * prefix, and a room's has none. Text that is neither gets the fault of the kind that was asked for.
 */
export function parseEntry(text: string, asked: "room" | "deal"): Invitation | Problem {
  const code = parseRoomCode(text);
  const room: Invitation | Problem =
    code instanceof Problem
      ? code
      : { readings: [{ address: roomAddress(code), code, isRoom: true }], isSure: true };
  if (linkedCode(text) !== undefined) return room;

  const deal = parseInvitation(text);
  // A room's code may begin as a deal's does: R23456 could be R23-456 with its hyphen left out.
  if (!(room instanceof Problem) && isRoomCode(plainText(text).replace(/\s/g, ""))) {
    if (asked === "room" || deal instanceof Problem) return room;
    return { readings: [...room.readings, ...deal.readings], isSure: false };
  }
  const hasPrefix = !(deal instanceof Problem && deal.kind === "code");
  return hasPrefix || (asked === "deal" && room instanceof Problem) ? deal : room;
}
