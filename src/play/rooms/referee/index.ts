export { type RoomEvent, RoomEventSchema } from "./events.ts";
export { dismiss, readHello } from "./greeting.ts";
export { Room, type Visit } from "./room.ts";
export type { Connection, Surroundings } from "./surroundings.ts";
