// What a server allows. docs/rooms.md states each of these, and the referee has a room's own.

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** So many at once, and then one more for each `everyMs`. */
export interface Rate {
  burst: number;
  everyMs: number;
}

export const LIMITS = {
  /** On one connection. A link that has stalled delivers its backlog all at once. */
  messages: { burst: 120, everyMs: 40 },
  /** What may wait to be sent on one connection. */
  unreadBytes: 1024 * 1024,
  helloMs: 5 * SECOND,
  /** How long the other side has to hear that its connection has ended. */
  farewellMs: 2 * SECOND,

  // From one address, which a whole school may share.
  wrongCodes: { burst: 120, everyMs: 2 * SECOND },
  newRooms: { burst: 120, everyMs: MINUTE },
  addressConnections: 500,

  // In all.
  addresses: 50_000,
  connections: 10_000,
  rooms: 20_000,

  /** How long a room with nobody in it stays in memory. */
  idleMs: 15 * SECOND,
  /** How long it stays on disk. */
  unusedMs: 24 * 60 * MINUTE,
  sweepMs: MINUTE,
};
export type Limits = typeof LIMITS;
