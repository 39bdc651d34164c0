import { Problem } from "../game/problem.ts";
import { type Invitation, linkIn, parseInvitation } from "../links/invitation.ts";
import { linkedCode, parseRoomCode, roomAddress } from "./code.ts";

/**
 * Reads a field that asks for a room's code or a deal's, and takes either. A deal's code has a
 * prefix, and a room's has none. Where the text could be both or neither, the field's own kind wins.
 */
export function parseEntry(text: string, asked: "room" | "deal"): Invitation | Problem {
  const code = parseRoomCode(text);
  const room: Invitation | Problem =
    code instanceof Problem
      ? code
      : { readings: [{ address: roomAddress(code), code, isRoom: true }], isSure: true };
  if (linkedCode(text) !== undefined) return room;

  const deal = parseInvitation(text);
  const hasNoPrefix = deal instanceof Problem && deal.kind === "code";
  if (hasNoPrefix) return room instanceof Problem && asked === "deal" ? deal : room;
  // A room's code can begin as a deal's does: R13 has a 1, but R7K2MX and MEGA22 are possible.
  const isFirm = linkIn(text) !== undefined || (!(deal instanceof Problem) && deal.isSure);
  return asked === "deal" || isFirm || room instanceof Problem ? deal : room;
}
