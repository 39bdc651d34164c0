import { APP } from "./tour/app.ts";
import { DAILY } from "./tour/daily.ts";
import { FORESIGHT } from "./tour/foresight.ts";
import { LADDER } from "./tour/ladder.ts";
import { LEARN } from "./tour/learn.ts";
import { LOBBY } from "./tour/lobby.ts";
import { MODES } from "./tour/modes.ts";
import { RESULTS } from "./tour/results.ts";
import { ROOM_RACE } from "./tour/room-race.ts";
import { ROOM_TABLE } from "./tour/room-table.ts";
import { RUMMY } from "./tour/rummy.ts";
import { SET } from "./tour/set.ts";

/**
 * Every screen and dialog: a new one needs a stop here and nothing else. Each walk starts from a
 * blank page, and calls `stop` with a name wherever there is something to inspect. `dialog` names
 * the dialog that must be open, and `inView` says that the screen never scrolls at the usual text size.
 * `isCrowded` has it checked in every language.
 */
export const TOUR = {
  ...SET,
  ...RUMMY,
  ...MODES,
  ...FORESIGHT,
  ...LADDER,
  ...DAILY,
  ...RESULTS,
  ...ROOM_TABLE,
  ...ROOM_RACE,
  ...LEARN,
  ...LOBBY,
  ...APP,
};
