// Who can sit at a table of Set.

export const MIN_PLAYERS = 2;
/** Round one device. */
export const MAX_PLAYERS = 4;
/** At a table where nobody claims, as when each player has a screen of their own. */
export const MAX_SEATS = 8;
/** The seconds that a player can be made to wait after each new table. */
export const WAITS = [0, 5, 10, 20] as const;

/** For each level from 1, the mean seconds that the computer takes over a set in Classic. */
export const LEVEL_SECONDS: readonly number[] = [60, 40, 27, 18, 12, 8, 5, 3];
export const MAX_LEVEL = LEVEL_SECONDS.length;
