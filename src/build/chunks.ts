import type { Rolldown } from "vite";

/** The half of the entry that the worker runs on too, and so has no DOM. */
const CORE = "play/flow/flow|play/storage/(library|repository)|platform/database";

/** The rest of what screens have in common with the worker. The build fails if this falls short. */
const LOGIC = {
  rules: [
    "play/rummy/(match|rules)|play/contest/ways|play/links/race",
    "play/games/goals|play/stats/(progress|days)|play/learn/way-names",
  ].join("|"),
  studies: [
    "play/stats/books|play/set/review|play/learn/(chapters|slow-finds|warm-up|schedule)",
    "play/storage/(each|dailies|places)|play/backup/(file|names)|engine/rummy/market/fit|platform/worker/cards",
  ].join("|"),
};

/** In the order in which players tend to reach them. */
const SCREENS = {
  stored: "page/use-(stored|overview)|words/games",
  // What Home has in common with the other games' tables, and with a room's lobby.
  parts: "cards/(die|suit|fan|set-looks|rummy-looks)|table/mode-rule|page/page|kit/(panel|poster)",
  worker: "platform/worker/client",
  status: "set-game/(status|pace)",
  shelved: "set-game/shelved",
  notices: "page/(update-offer|storage-notices)",
  home: "shell/pages",
  dialogs: "kit/(dialog|confirm|choices)",
  // A room's link opens its socket with the first of these, and asks for a seat with the others.
  socket: "platform/early-socket",
  codes: "play/rooms/code",
  seat: "room/route",
  // What the lobby has in common with later screens, which must not wait for the lobby.
  faces: "members/(face|names)|modes/looks|kit/(use-kept|field)|platform/share",
  lobby: "room/screen",
  rummy: "rummy-game/screen",
  menu: "table/|shell/(?!ended-game)|help/set-game|home/",
  result: "result/|(set|rummy)-game/",
  modes: "modes/",
  daily: "daily/",
  help: "help/|about/",
  lessons: "lessons/",
  contests: "computer/|together/",
  review: "review/|shell/",
  stats: "stats/",
  learn: "learn/|train/",
  foresight: "foresight/",
  steps: "steps/",
  export: "settings/export",
  settings: "settings/",
  friends: "friends/|room/(endings|picker|member-sheet)",
  room: "room/|room-|play/rooms/client/",
};

/** Home, Rummy, a lobby and Set's status line share little else, and none should wait for another. */
const SCRAPS =
  /icons.(check|chevron-right|flag|lock|share-2|x)\.|links.name|rummy.rules.card|games.scores/;

/**
 * The entry, and a file for each screen with all that it imports and no earlier one has taken. Left
 * alone, the bundler would make a file of each shared icon, and a screen would wait for twenty.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  ...groupsOf({ core: CORE }),
  { name: "index", test: /index\.html$/ },
  { name: "scraps", test: SCRAPS },
  ...groupsOf(LOGIC),
  ...groupsOf(SCREENS),
];

/** Paths are under `src/` or `src/ui/`. */
function groupsOf(paths: Record<string, string>): Rolldown.CodeSplittingGroup[] {
  return Object.entries(paths).map(([name, path]) => ({
    name,
    test: new RegExp(`src/(ui/)?(${path})`.replaceAll("/", "[\\\\/]")),
  }));
}
