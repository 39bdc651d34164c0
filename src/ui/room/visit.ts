import { effect } from "@preact/signals";
import { replaceAddress } from "../../platform/history.ts";
import { enterRoom } from "../../platform/rooms.ts";
import { Problem } from "../../play/game/problem.ts";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";
import { parseRoomCode, roomAddress } from "../../play/rooms/code.ts";
import type { Services } from "../page/context.ts";

/** The screens that a room leads to. A player who is on one has not gone away. */
const ERRANDS = ["review", "result", "learn"];

let current: { client: RoomClient; end(): void } | undefined;

/**
 * This window's place in a room. It lasts until the player goes somewhere that the room did not
 * send them, and a game that deals them in calls them back from an errand.
 */
export function visit(code: string, { library, flow }: Services): RoomClient {
  if (current?.client.code === code) return current.client;
  current?.end();
  const client = enterRoom(code, library);
  let lastGameSeen = 0;

  const stopFollowing = effect(() => {
    const route = flow.route.value;
    const game = client.room.value?.game;
    if (!route || route instanceof Problem) end();
    else if (route.screen === "room" && parseRoomCode(route.code) === code)
      lastGameSeen = game?.number ?? 0;
    else if (!ERRANDS.includes(route.screen) || client.ending.peek() === "left") end();
    else if (game && game.number > lastGameSeen && client.game.value?.seat !== undefined)
      replaceAddress(roomAddress(code));
  });

  function end(): void {
    current = undefined;
    stopFollowing();
    client.close();
  }

  current = { client, end };
  return client;
}
